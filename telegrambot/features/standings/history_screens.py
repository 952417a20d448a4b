"""/history: a group's finished matches or, in private, a person's own."""

from itertools import pairwise

from gamecore.actions.standings import recount_of
from gamecore.models import Match, Result
from gamecore.queries import holders, standings
from telegrambot.features.standings.standings_screens import other_pages
from telegrambot.games.registry import TELEGRAM_GAMES, match_title
from telegrambot.text import Markup, _, blocks, bold, dotted, italic, lines, listed, moment
from telegrambot.ui import Scene, Screen, Screens, tap
from telegrambot.ui.addresses import replay_address
from telegrambot.ui.endings import in_points, rating_change

screens = Screens()

PAGE_LENGTH = 5
# Turning a page is an edit, which must fit one message whatever the names.
WINNERS_NAMED = 4
HANDOVERS_NAMED = 2


@screens.add("history", long=True, tells_results=True)
def history(scene: Scene) -> Screen:
    page: int = scene.params["page"]
    window = slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH + 1)
    if scene.private:
        title = _("📜 Your past matches")
        entries = [_own(result) for result in standings.history_of_player(scene.player)[window]]
    else:
        title = _("📜 This group's past matches")
        entries = [_shared(match) for match in standings.history_of_room(scene.room)[window]]
    nothing = _("No finished match yet. Play one with friends: practice does not count.")
    turning = [
        tap(_("‹ Newer"), "history", page - 1 if entries else 0) if page else None,
        tap(_("Older ›"), "history", page + 1) if len(entries) > PAGE_LENGTH else None,
    ]
    return Screen(
        blocks(bold(title), *entries[:PAGE_LENGTH], None if entries or page else nothing),
        [turning, other_pages("history")],
        silent=True,
    )


def _shared(match: Match) -> Markup:
    winners = [
        seat.marked_label + _in_brackets(_part(match, seat.character, seat.score))
        for seat in match.seats.all()
        if seat.won
    ]
    more = f" +{len(winners) - WINNERS_NAMED}" if len(winners) > WINNERS_NAMED else ""
    named = "🏆 " + listed(winners[:WINNERS_NAMED]) + more if winners else _("Nobody won.")
    return _entry(match, None, lines(named, *_handovers(match)[:HANDOVERS_NAMED]))


def _handovers(match: Match) -> list[Markup]:
    return [
        _("🚪 {former} walked out → {successor}", former=former.label, successor=successor.label)
        if former.walked_out
        else Markup("🔁 {} → {}").format(former.label, successor.label)
        for seat in match.seats.all()
        for former, successor in pairwise(holders.of_seat(seat))
    ]


def _own(result: Result) -> Markup:
    if result.walked_out:
        outcome = _("🚪 You walked out")
    else:
        outcome = _("🏆 You won") if result.won else _("▫️ You lost")
    part = _part(result.match, result.character, result.score)
    # During a recount, some of a room's matches have their old figures and some their new.
    change = None if recount_of(result.match.room) else rating_change(result)
    summary = dotted(outcome, part, change and "📈 " + change)
    return _entry(result.match, result.match.room.title, summary)


def _entry(match: Match, place: str | None, summary: Markup) -> Markup:
    assert match.ended_at is not None
    ending = TELEGRAM_GAMES[match.game].words.headlines.get(match.ending)
    address = replay_address(match)
    return lines(
        match_title(match),
        italic(dotted(place, moment(match.ended_at, match.room.zone))),
        _(ending) if ending else None,
        _("🚫 This result was voided.") if match.voided else summary,
        address and Markup('<a href="{}">{}</a>').format(address, _("🎞 Watch the replay")),
    )


def _part(match: Match, character: str, score: int | None) -> Markup | None:
    """The seat's character or, in a game without characters, its score."""
    if character:
        return _(TELEGRAM_GAMES[match.game].words.characters[character])
    return None if score is None else in_points(score)


def _in_brackets(text: Markup | None) -> Markup:
    return Markup(" ({})").format(text) if text else Markup()
