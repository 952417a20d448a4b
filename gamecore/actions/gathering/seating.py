"""Adding seats to a lobby. Whether somebody may have one is for the caller to say."""

from gamecore import names
from gamecore.models import LIVE, Ban, Match, Player, Seat
from gamecore.queries import invited
from gamecore.queries.presence import can_be_dealt_in
from gamecore.table import Table


def computers(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if seat.player_id is None]


def add_seat(table: Table, player: Player | None, *, carried_over: bool = False) -> None:
    taken = table.labels
    if player is None:
        label = names.computer_label(table.match.room.language, taken)
    else:
        label = names.unique_label(player.name, taken)
    table.seats.append(
        Seat.objects.create(
            match=table.match, player=player, label=label, carried_over=carried_over
        )
    )


def is_banned(player: Player) -> bool:
    return Ban.objects.filter(key=Ban.key_for(player.telegram_id)).exists()


def is_free_to_join(table: Table, player: Player) -> bool:
    match = table.match
    if table.seat_of(player) or player.pk == match.moderator_id or player.forgotten:
        return False
    kicked = match.timeline.filter(kind="kicked", data__player=player.pk).exists()
    barred = kicked or is_banned(player) or invited.shuts_out(match.room, player)
    return not barred and can_be_dealt_in(match, player)


def may_be_carried_over(table: Table, player: Player) -> bool:
    """Whether a person can be given a seat here without being asked."""
    return is_free_to_join(table, player) and (table.match.slow or not _is_in_a_quick_match(player))


def _is_in_a_quick_match(player: Player) -> bool:
    """Practice keeps nobody else waiting, so it does not count."""
    live = Match.objects.filter(status__in=LIVE, room__private=False).defer("state")
    theirs = [
        *live.filter(seats__player=player, seats__absence=""),
        *live.filter(moderator=player, moderated=True),
    ]
    return any(match.is_quick_and_current for match in theirs)
