"""/stats and /top. A group is shown its own matches only; in private, a person sees all theirs."""

from collections import defaultdict
from collections.abc import Iterator

from gamecore.games import GAMES
from gamecore.models import Player, Room
from gamecore.queries import evenings, rivals, standings
from gamecore.queries.standings import GameRecord, Rung
from gamecore.skill import PLACEMENT_MATCHES
from telegrambot.features.standings import season_screens
from telegrambot.features.standings.leader_words import rank_mark, won_of
from telegrambot.games.registry import TELEGRAM_GAMES, all_achievements, game_title
from telegrambot.text import N_, Markup, _, blocks, bold, dotted, italic, lines, listed
from telegrambot.ui import Button, Scene, Screen, Screens, tap
from telegrambot.ui.evenings import standings_line

screens = Screens()

TOP_LENGTH = 10
OWN_RATINGS = 20


def other_pages(current: str) -> list[Button]:
    labels = {"stats": _("📊 My stats"), "top": _("🏆 Ranking"), "history": _("📜 History")}
    return [tap(label, verb) for verb, label in labels.items() if verb != current]


@screens.add("stats", long=True, tells_results=True)
def stats(scene: Scene) -> Screen:
    player, room = _subject(scene)
    records = standings.records_of(player, room)
    earned, known = standings.achievements_of(player, room), all_achievements()
    badges = [f"{entry.emoji} " + _(entry.name) for key, entry in known.items() if key in earned]
    games = [
        lines(bold(game_title(game)), *_record(game, records[game], player, room))
        for game in GAMES
        if game in records
    ]
    return Screen(
        blocks(
            lines(bold(_("📊 The record of {name}", name=player.name)), _scope(room)),
            *(
                games
                or [_("No finished match yet. Play one with friends: practice does not count.")]
            ),
            lines(*_rivals(player, room)),
            lines(_achievement_count(len(badges), len(known)), listed(badges)) if badges else None,
        ),
        [[tap(_("🏅 My achievements"), "achievements")], other_pages("stats")],
        silent=True,
    )


@screens.add("achievements", long=True, tells_results=True)
def achievements(scene: Scene) -> Screen:
    player, room = _subject(scene)
    earned, known = standings.achievements_of(player, room), all_achievements()
    title = dotted(_achievement_count(len(earned & known.keys()), len(known)), player.name)
    return Screen(
        blocks(
            lines(title, _scope(room)),
            lines(*(entry.line() for key, entry in known.items() if key in earned)),
            lines(*(entry.line("🔒") for key, entry in known.items() if key not in earned)),
        ),
        silent=True,
    )


@screens.add("top", long=True, tells_results=True)
def top(scene: Scene) -> Screen:
    player, room = _subject(scene)
    if room:
        title, parts = _("🏆 This group's ranking"), [_ladder(room, game, player) for game in GAMES]
    else:
        title, parts = _("🏆 Your ratings"), list(_own_ratings(player))
    nobody = _("No ratings yet. They come from matches with two people or more.")
    text = blocks(
        bold(title),
        _tonight(room) if room else None,
        season_screens.in_short(room, player) if room and any(parts) else None,
        blocks(*parts) or nobody,
    )
    seasons = season_screens.season_button() if room else None
    return Screen(text, [[seasons], other_pages("top")], silent=True)


def _tonight(room: Room) -> Markup | None:
    evening = evenings.open_in(room)
    return standings_line(evenings.leaders_of(evening)) if evening else None


def _subject(scene: Scene) -> tuple[Player, Room | None]:
    if scene.private:
        return scene.player, None
    return Player.objects.get(pk=scene.params["player"]), scene.room


def _scope(room: Room | None) -> Markup:
    return italic(_("In this group") if room else _("In all groups"))


def _achievement_count(earned: int, known: int) -> Markup:
    return bold(_("🏅 Achievements: {earned}/{known}", earned=earned, known=known))


def _record(game: str, record: GameRecord, player: Player, room: Room | None) -> Iterator[Markup]:
    total = record.total
    yield won_of(total.wins, total.played) + _percent(total.wins, total.played)
    if room and (rung := standings.rung_of(player, room, game)):
        yield _rating(rung)
    for words, right, made in (
        (N_("🤔 Suspicions: {right} of {made} right"), total.suspicions_right, total.suspicions),
        (N_("👻 Guesses while out: {right} of {made} right"), total.guesses_right, total.guesses),
    ):
        if made:
            yield _(words, right=right, made=made) + _percent(right, made)
    if total.walk_outs:
        yield _("🚪 Walk-outs: {count}", count=total.walk_outs)
    names = TELEGRAM_GAMES[game].words.characters
    for character, tally in record.characters.items():
        yield dotted("▫️ " + _(names[character]), won_of(tally.wins, tally.played))


def _rivals(player: Player, room: Room | None) -> Iterator[Markup]:
    found = rivals.of(player, room)
    if nemesis := found.nemesis:
        yield _(
            "😈 Nemesis: {name} · {won}–{lost} head to head",
            name=nemesis.player.name,
            won=nemesis.beat,
            lost=nemesis.lost_to,
        )
    if ally := found.ally:
        name, wins = ally.player.name, ally.won_with
        yield _("🤝 Best ally: {name} · {count} wins together", name=name, count=wins)


def _percent(part: int, whole: int) -> str:
    return f" ({part / whole:.0%})"


def _rating(rung: Rung) -> Markup:
    if rung.rank is None:
        return _("📈 Rating {points} (provisional)", points=rung.rating.points)
    return _("📈 Rating {points} (rank {rank})", points=rung.rating.points, rank=rung.rank)


def _ladder(room: Room, game: str, asker: Player) -> Markup | None:
    shown = [
        rung
        for place, rung in enumerate(standings.ladder(room, game))
        if place < TOP_LENGTH or rung.rating.player_id == asker.pk
    ]
    if not shown:
        return None
    provisional = [_entry(rung) for rung in shown if rung.rank is None]
    waiting = _("Ranked after {count} rated matches:", count=PLACEMENT_MATCHES)
    return lines(
        bold(game_title(game)),
        *(_entry(rung) for rung in shown if rung.rank),
        italic(waiting) if provisional else None,
        *provisional,
    )


def _entry(rung: Rung) -> Markup:
    rating = rung.rating
    name = f"{rank_mark(rung.rank)} {rating.player.name}"
    return dotted(name, bold(rating.points), won_of(rating.wins, rating.matches))


def _own_ratings(player: Player) -> Iterator[Markup | None]:
    by_room: defaultdict[Room, list[Markup]] = defaultdict(list)
    for rating in standings.ratings_of(player)[:OWN_RATINGS]:
        if rung := standings.rung_of(player, rating.room, rating.game):
            by_room[rating.room].append(dotted(game_title(rating.game), _rating(rung)))
    for room, ratings in by_room.items():
        yield lines(bold(room.title), *ratings, season_screens.own_place(player, room))
