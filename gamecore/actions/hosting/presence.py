"""People at the live table. They see their move there, so the chat need not bring it to them.

Nobody is shown who is present, and nothing here looks at a seat's cards.
"""

from datetime import timedelta

from django.utils import timezone

from gamecore.actions.turns import clock
from gamecore.db.prepared import Prepared
from gamecore.db.transaction import writing_one_statement
from gamecore.models import Player, Presence, Seat
from gamecore.presenter import presenter
from gamecore.table import Table, locked_table

RENEW_SECONDS = 20
LASTS = timedelta(seconds=2 * RENEW_SECONDS + 5)
# Time to reload the page or to reconnect, before the chat takes over.
AFTER_LEAVING = timedelta(seconds=5)

_of = Prepared(
    lambda match_id, player_id: Presence.objects.filter(match_id=match_id, player_id=player_id)
)
_current = Prepared(
    lambda match_id, player_id, now: Presence.objects.filter(
        match_id=match_id, player_id=player_id, until__gt=now
    )
)
_lapsed = Prepared(lambda now: Presence.objects.filter(until__lte=now).select_related("player"))


def stay(match_id: int, player_id: int) -> None:
    """Call it when a person opens the table, and every `RENEW_SECONDS` while it is open."""
    now = timezone.now()
    with writing_one_statement():
        if _current.update(match_id, player_id, now, until=now + LASTS):
            return
    with locked_table(pk=match_id) as table:
        if table.match.live and Player.objects.filter(pk=player_id).exists():
            Presence.objects.update_or_create(
                match_id=match_id, player_id=player_id, defaults={"until": now + LASTS}
            )
            clock.start_if_delivered(table)


def leave(match_id: int, player_id: int) -> None:
    """Call it when their last table of this match has closed."""
    now = timezone.now()
    with writing_one_statement():
        _current.update(match_id, player_id, now, until=now + AFTER_LEAVING)


def turn_to_chat(table: Table, player: Player) -> None:
    """They have asked for their move in the chat, although a table may be open somewhere."""
    if player.reachable and _of.delete(table.match.pk, player.pk):
        _back_to_chat(table, player)


def note_where_moved(table: Table, seat: Seat, *, in_group: bool) -> None:
    """Somebody who follows the group's board sees their next move there, as at the table."""
    if seat.moves_in_group != (watching := in_group and not table.match.slow):
        table.update_seat(seat, moves_in_group=watching)


def limit_to_one_term() -> None:
    """After the clock has stepped back, or a table that is gone would count as open for as long."""
    latest = timezone.now() + LASTS
    # A row that is locked is being renewed, and waiting for it could deadlock.
    ahead = Presence.objects.select_for_update(skip_locked=True).filter(until__gt=latest)
    Presence.objects.filter(pk__in=list(ahead.values_list("pk", flat=True))).update(until=latest)


def end_lapsed() -> None:
    for lapsed in _lapsed.all(timezone.now()):
        with locked_table(pk=lapsed.match_id) as table:
            gone, _counts = Presence.objects.filter(pk=lapsed.pk, until=lapsed.until).delete()
            if gone:
                _back_to_chat(table, lapsed.player)


def _back_to_chat(table: Table, player: Player) -> None:
    seat = table.seat_of(player)
    if table.match.live and seat and seat.by_person:
        presenter().table_left(table, seat)
