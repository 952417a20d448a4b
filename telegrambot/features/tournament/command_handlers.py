"""While a tournament is on, the commands that usually mean a match mean the tournament."""

from functools import partial

from gamecore.actions.hosting import absences, tournament_controls
from gamecore.actions.tournaments.locking import require_live
from gamecore.models import Tournament
from gamecore.queries import tournaments
from gamecore.refusal import Refusal
from telegrambot.features.tournament import tournament_handlers as handlers
from telegrambot.handling import Answer, Request, Routes, matches_at_hand, named_table
from telegrambot.handling.routes import Detour
from telegrambot.text import _

routes = Routes()

_NAMES_FOR_IT = ("tournament", "토너먼트", "대회", "トーナメント", "大会")


def _join(request: Request, tournament: Tournament) -> Answer | None:
    answer = handlers.join(request, tournament)
    # A sign-up is in view, and shows the change itself.
    return answer if answer.start or tournament.began_at else None


def _to_my_table(request: Request, tournament: Tournament) -> Answer:
    return Answer(_("Your cards are in our private chat."), start=f"cup_{tournament.pk}")


def _add_computers(request: Request, tournament: Tournament) -> None:
    raise Refusal("computers_fill_tournament")


def _kick(name: str, request: Request, tournament: Tournament) -> None:
    """By the exact name, or in reply. A guess could remove the wrong one."""
    actor, labels = handlers.actor_of(request, tournament), tournaments.labels(tournament)
    if tournament.stage != Tournament.Stage.SIGN_UP:
        raise Refusal("kick_at_table")
    for entrant in tournaments.entrants(tournament):
        named = labels[entrant.player_id].casefold() == name.strip().casefold()
        if named or (not name and entrant.player.telegram_id == request.replied_to):
            tournament_controls.kick(tournament, actor, entrant.player)
            return
    raise Refusal("nobody_to_kick" if name or request.replied_to else "kick_usage")


_IN_GROUP: dict[str, handlers.Action] = {
    "abort": handlers.cancel,
    "addbot": _add_computers,
    "begin": handlers.begin,
    "join": _join,
    "leave": handlers.leave,
    "pause": handlers.pause,
    "resume": handlers.resume,
    "status": handlers.show,
    "table": _to_my_table,
    "watch": handlers.show,
}
_IN_PRIVATE: dict[str, handlers.Action] = {
    "leave": handlers.leave,
    "me": handlers.show_in_private,
    "status": handlers.show_in_private,
}


@routes.detour
def to_the_tournament(request: Request, command: str, text: str) -> Detour | None:
    if command == "new" and not request.private and _asks_for_one(text):
        return partial(handlers.tournament_command, request, "")
    actions = _IN_PRIVATE if request.private else _IN_GROUP | {"kick": partial(_kick, text)}
    if command not in actions:
        return None
    meant = (_meant_in_private if request.private else _meant_in_group)(request, command)
    if meant is None or named_table(request, text)[0]:
        return None
    return partial(_run, actions[command], request, meant.pk)


def _run(action: handlers.Action, request: Request, pk: int) -> Answer | None:
    tournament = handlers.locked(request, pk)
    require_live(tournament)
    return action(request, tournament)


def _asks_for_one(text: str) -> bool:
    return any(name in text.casefold() for name in _NAMES_FOR_IT)


def _meant_in_group(request: Request, command: str) -> Tournament | None:
    """It goes before the slow and scheduled matches of its topic, as a quick match does."""
    tournament = tournaments.live_in(request.room)
    if tournament is None:
        return None
    at_hand = matches_at_hand(request)
    if any(match.is_quick_and_current for match in at_hand):
        return None
    if at_hand and command == "leave" and tournaments.entered_by(request.player) != tournament:
        return None
    return tournament if tournament.topic_id == request.topic_id or not at_hand else None


def _meant_in_private(request: Request, command: str) -> Tournament | None:
    """Only if they have no other match to mean. At a table, /me and /status are the table's."""
    tournament = tournaments.entered_by(request.player)
    if tournament is None:
        return None
    matches = absences.live_matches_of(request.player)
    others = matches.exclude(tournament=tournament) if command == "leave" else matches
    return None if others.exists() else tournament
