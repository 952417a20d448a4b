"""The group's one live message about a tournament, and the champion."""

from gamecore.actions.community.admission import ROOM_CLOSED
from gamecore.actions.tournaments.sign_up import BECAME_LOBBY
from gamecore.games import GAMES, scores_in
from gamecore.models import Match, Tournament
from gamecore.queries import tournaments
from gamecore.rules.base import Onlooker
from gamecore.table import Table
from telegrambot.features.tournament import words
from telegrambot.features.tournament.sign_up_screens import sign_up
from telegrambot.games.registry import game_title
from telegrambot.text import Markup, _, blocks, bold, dotted, lines, mention
from telegrambot.ui import Rows, Scene, Screen, Screens, in_rows
from telegrambot.ui.evenings import tonight_line

screens = Screens()

Stage = Tournament.Stage
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@screens.add("tournament.scoreboard")
def scoreboard(scene: Scene) -> Screen:
    tournament = words.tournament_of(scene)
    if tournament.stage == Stage.SIGN_UP:
        return sign_up(scene, tournament)
    tables = tournaments.tables(tournament)
    text = blocks(
        lines(words.title(tournament), _what_is_on(tournament)),
        *map(_scores, tables),
        words.next_limit(tournament),
        None if tournament.stage == Stage.FINAL else words.how_it_is_decided(tournament),
    )
    return Screen(text, _buttons(scene, tournament, [table.match for table in tables]), silent=True)


@screens.add("tournament.result")
def result(scene: Scene) -> Screen | None:
    tournament = words.tournament_of(scene)
    if tournament.stop_reason == BECAME_LOBBY:
        return None
    again = words.button(_("🏆 Another tournament"), tournament, "again", "primary")
    games = [[words.button(game_title(game), tournament, game)] for game in GAMES]
    buttons: Rows = [] if tournament.stop_reason == ROOM_CLOSED else [[again], *games]
    scores = [*map(_scores, tournaments.tables(tournament)), _tonight(tournament)]
    if tournament.stage == Stage.ABANDONED:
        text = blocks(lines(words.title(tournament), words.why_called_off(tournament)), *scores)
        return Screen(text, buttons, silent=tournament.began_at is None)
    labels = tournaments.labels(tournament)
    placed = tournament.entrants.exclude(place=None).select_related("player").order_by("place")
    champion = mention(labels[placed[0].player_id], placed[0].player.telegram_id)
    order = (
        f"{_MEDALS.get(place, f'{place}.')} {labels[entrant.player_id]}"
        for place, entrant in enumerate(placed, 1)
    )
    headline = bold(_("👑 {name} is the champion!", name=champion))
    return Screen(blocks(words.title(tournament), headline, lines(*order), *scores), buttons)


def _tonight(tournament: Tournament) -> Markup | None:
    """Its tables have told the group nothing of the evening."""
    last = tournament.matches.filter(in_evening__isnull=False).order_by("ended_at", "pk").last()
    return tonight_line(last) if last else None


def _what_is_on(tournament: Tournament) -> Markup:
    if tournament.stage == Stage.BREAK:
        names = words.names_of(tournament, tournaments.finalists(tournament))
        return _("The finalists: {names}", names=bold(names))
    if tournament.stage == Stage.FINAL:
        return _("The final is on. Everyone else can watch it, and predict the culprit.")
    return _("The tables are playing. Your cards are in our private chat.")


def _scores(table: Table) -> Markup:
    """From the group's view, so it can show no secret."""
    match = table.match
    scores = scores_in(match.game, table.view(Onlooker.GROUP))
    ranked = sorted(table.seats, key=lambda seat: -scores[seat.index])
    return lines(
        dotted(bold(words.table_name(match)), _state(match)),
        dotted(*(Markup("{} {}").format(s.marked_label, bold(scores[s.index])) for s in ranked)),
    )


def _state(match: Match) -> Markup:
    if match.live:
        return _("⏸ Paused") if match.status == Match.Status.PAUSED else _("▶️ Being played")
    return _("🏁 Finished") if tournaments.has_result(match) else _("No result")


def _buttons(scene: Scene, tournament: Tournament, matches: list[Match]) -> Rows:
    statuses = {match.status for match in matches}
    pause = None
    if Match.Status.PAUSED in statuses:
        pause = words.button(_("▶️ Resume"), tournament, "resume")
    elif Match.Status.RUNNING in statuses:
        pause = words.button(_("⏸ Pause"), tournament, "pause")
    return [
        [
            scene.link(_("🃏 To my table"), f"cup_{tournament.pk}"),
            words.button(_("⏭ Play next"), tournament, "join"),
        ],
        *in_rows(words.watch_buttons(scene, matches), 2),
        [words.button(_("Leave"), tournament, "leave")],
        [pause, words.button(_("Cancel it"), tournament, "cancel")],
    ]
