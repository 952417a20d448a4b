"""Sitting down in a lobby and getting up again, for people and computer players."""

from gamecore.actions.gathering import seating, waiting_lists
from gamecore.actions.gathering.lobby_expiry import renew_expiry
from gamecore.actions.turns import endings, no_shows
from gamecore.models import (
    Match,
    Player,
)
from gamecore.presenter import presenter
from gamecore.queries import invited
from gamecore.queries.presence import can_be_dealt_in
from gamecore.refusal import Refusal
from gamecore.table import Table


def require_not_banned(player: Player) -> None:
    if seating.is_banned(player):
        raise Refusal("banned")


def require_can_be_dealt_in(table: Table, player: Player) -> None:
    if invited.shuts_out(table.match.room, player):
        raise Refusal("needs_the_link")
    if not can_be_dealt_in(table.match, player):
        raise Refusal("not_admitted" if player.is_guest else "start_first")


def require_may_set_up(table: Table, player: Player) -> None:
    """Anybody at the table may set up a lobby; a scheduled match is its host's."""
    table.require(Match.Status.LOBBY)
    if player.pk == table.match.host_id:
        return
    if table.match.starts_at is not None:
        raise Refusal("host_only")
    if player.pk != table.match.moderator_id and not table.seat_of(player):
        raise Refusal("join_first")


def join(table: Table, player: Player) -> None:
    table.require(Match.Status.LOBBY)
    require_not_banned(player)
    if seat := table.seat_of(player):
        if not seat.carried_over:
            raise Refusal("already_seated")
        no_shows.note_act(table, seat)
        presenter().table_changed(table)
        return
    if table.match.moderator_id == player.pk:
        raise Refusal("in_the_chair")
    if table.match.timeline.filter(kind="kicked", data__player=player.pk).exists():
        raise Refusal("kicked")
    require_can_be_dealt_in(table, player)
    if len(table.seats) >= table.rules.max_seats:
        if not seating.computers(table):
            raise Refusal("table_full", limit=table.rules.max_seats)
        table.remove_seat(seating.computers(table)[-1])
    seating.add_seat(table, player)
    if table.match.host_id is None:
        table.change_host(player)
    renew_expiry(table)
    presenter().table_changed(table)


def leave(table: Table, player: Player) -> None:
    """A sheet stays its host's, whether or not they can come."""
    table.require(Match.Status.LOBBY)
    match = table.match
    if match.moderator_id == player.pk:
        table.update(moderator=None, moderated=False)
    else:
        table.remove_seat(table.own_seat(player))
        waiting_lists.seat_queue(table)
    if match.host_id == player.pk and match.starts_at is None:
        # A lobby in which every seat is only kept would block its topic, with nobody to close it.
        present = any(not seat.carried_over for seat in table.people)
        table.change_host(table.next_host if present else match.moderator)
    if match.host_id is None and match.starts_at is None:
        endings.abandon(table, "deserted")
    else:
        presenter().table_changed(table)


def set_computers(table: Table, player: Player, count: int) -> None:
    """Have this many computer players. A number rather than a step, so a double tap is harmless."""
    require_may_set_up(table, player)
    if len(table.people) + count > table.rules.max_seats:
        raise Refusal("table_full", limit=table.rules.max_seats)
    seat_computers(table, count)


def seat_computers(table: Table, count: int) -> None:
    for seat in seating.computers(table)[count:]:
        table.remove_seat(seat)
    for _missing in range(count - len(seating.computers(table))):
        seating.add_seat(table, None)
    presenter().table_changed(table)
