"""The lobby that follows a match, with its settings and its people."""

from typing import Any

from gamecore import changes
from gamecore.actions.gathering import kept_seats, room_defaults, waiting_lists
from gamecore.actions.gathering.lobby_opening import default_pace, open_lobby
from gamecore.actions.gathering.lobby_seats import join, seat_computers
from gamecore.games import length_for
from gamecore.models import (
    BigScreen,
    GuestRequest,
    Invitation,
    Match,
    Player,
)
from gamecore.refusal import Refusal
from gamecore.table import Table


def open_rematch(previous: Match, host: Player, game: str | None = None) -> Table:
    """The same table again: its people, then the queue, and computer players in the places left."""
    if previous.live:
        raise Refusal(f"match_is_{previous.status}")
    if previous.tournament_id:
        raise Refusal("unknown_button")
    last = kept_seats.last_table(previous)
    table = _open_like(previous, host, game or previous.game)
    before = last or previous
    BigScreen.objects.filter(match=before).update(match=table.match)
    changes.report(before.pk)  # Its open pages move on to this one.
    if not table.match.slow:
        _invite_guests_again(before, table, host)
    all_fit = last is None or kept_seats.keep(table, last)
    newcomers = waiting_lists.seat_queue(table)
    computers = before.seats.filter(player=None).count() - newcomers if all_fit else 0
    free = table.rules.max_seats - max(len(table.seats), 1)
    seat_computers(table, max(min(computers, free), 0))
    return table


def _open_like(previous: Match, host: Player, game: str) -> Table:
    """Another game takes over only what is not one game's own: the level, and the kind of clock."""
    same = game == previous.game
    options = room_defaults.options_after(previous, previous.preset, _options_again(previous))
    pace = room_defaults.pace_after(previous)
    usual = default_pace(previous.room, game)
    if not (same or pace.slow or usual.slow):
        pace = usual
    table = open_lobby(
        previous.room,
        host,
        game,
        topic_id=previous.thread_id,
        pace=pace,
        preset=previous.preset if same else None,
        in_private=previous.in_private and previous.room.chat_id is None,
        options=options if same else None,
    )
    table.update(level=previous.level)
    if previous.untimed and (table.match.turn_seconds == previous.turn_seconds or not same):
        table.update(untimed=True, turn_seconds=previous.turn_seconds)
    return table


def _invite_guests_again(previous: Match, table: Table, host: Player) -> None:
    """The same link leads to the rematch, and whoever was admitted need not be admitted again."""
    if not Invitation.objects.filter(match=previous).update(match=table.match):
        return
    table.update(with_guests=True)
    requests = GuestRequest.objects.filter(invitation__match=table.match)
    kicks = previous.timeline.filter(kind="kicked").values_list("data", flat=True)
    removed = requests.filter(player__in=[kick["player"] for kick in kicks])
    removed.update(status=GuestRequest.Status.DECLINED)
    if host.is_guest:
        join(table, host)


def _options_again(previous: Match) -> dict[str, Any]:
    """Without the limit that a scheduled match's last day put on its length."""
    if not (hasattr(previous, "schedule") and previous.schedule.ends_on):
        return dict(previous.options)
    limits = length_for(previous.game).limited_to(1, {})
    rooms_own = previous.room.options.get(previous.game, {})
    kept = {name: value for name, value in previous.options.items() if name not in limits}
    return kept | {name: rooms_own[name] for name in limits if name in rooms_own}
