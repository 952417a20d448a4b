"""What the messages of a tournament have in common."""

from collections.abc import Iterable

from gamecore.actions.tournaments import rounds
from gamecore.models import FINAL_TABLE, Entrant, Match, Tournament
from gamecore.queries import maintenance, tournaments
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.text import N_, Markup, _, bold, countdown, duration, lines, listed, quote
from telegrambot.ui import Button, Scene, tap
from telegrambot.ui.base import Style

_CALLED_OFF = {
    "cancelled": N_("The tournament is cancelled."),
    "deserted": N_("Too few have stayed, so the tournament is called off."),
    "expired": N_("Nobody began, so the sign-up has closed."),
    "room_closed": N_("The operator has ended play in the group, so the tournament is called off."),
    "no_final": N_("The final has no winner, so the tournament ends without a champion."),
}


def tournament_of(scene: Scene) -> Tournament:
    return Tournament.objects.select_related("room").get(pk=scene.params["tournament"])


def title(tournament: Tournament) -> Markup:
    return bold(_("🏆 {game} tournament", game=_(TELEGRAM_GAMES[tournament.game].words.title)))


def table_name(match: Match) -> Markup:
    if match.table_number == FINAL_TABLE:
        return _("The final")
    return _("Table {number}", number=match.table_number)


def names_of(tournament: Tournament, entrants: Iterable[Entrant]) -> Markup:
    labels = tournaments.labels(tournament)
    return listed(labels[entrant.player_id] for entrant in entrants)


def why_called_off(tournament: Tournament) -> Markup:
    return _(_CALLED_OFF[tournament.stop_reason])


def next_limit(tournament: Tournament) -> Markup | None:
    """When the final begins, or else by when this round is over."""
    zone = tournament.room.zone
    if held := held_for_maintenance(tournament):
        return held
    if when := tournaments.due_at(tournament, "final"):
        return _("⏳ The final begins: {when}", when=countdown(when, zone))
    if when := tournaments.due_at(tournament, "round_limit"):
        return _("⏳ Latest finish: {when}", when=countdown(when, zone))
    return None


def held_for_maintenance(tournament: Tournament) -> Markup | None:
    waits = tournament.stage in (Tournament.Stage.SIGN_UP, Tournament.Stage.BREAK)
    if not (waits and maintenance.is_on()):
        return None
    return _("🔧 Maintenance is coming up, so the next round waits. Your places are kept.")


def how_it_is_decided(tournament: Tournament) -> Markup:
    text = lines(
        bold(_("Who reaches the final?")),
        _(
            "The best person at each table. The rest of its {seats} seats go by the place at "
            "one's table, among the computer players too.",
            seats=tournament.rules.best_seats,
        ),
        _("Ties go by points, then by right guesses, then by lot."),
        _("Whoever is away when their table ends is out."),
        _(
            "After {length}, a table that still plays ends as its scores stand.",
            length=duration(rounds.round_seconds(tournament)),
        ),
    )
    return quote(text, expandable=True)


def button(text: str, tournament: Tournament, action: str, style: Style | None = None) -> Button:
    return tap(text, "cup", tournament.pk, action, style=style)


def watch_buttons(scene: Scene, matches: Iterable[Match]) -> list[Button]:
    """One for each table that is being played."""
    return [_watch_button(scene, match) for match in matches if match.live]


def _watch_button(scene: Scene, match: Match) -> Button:
    if match.table_number == FINAL_TABLE:
        text = _("👀 Watch the final")
    else:
        text = _("👀 Watch table {number}", number=match.table_number)
    return tap(text, "watch", match.code)
