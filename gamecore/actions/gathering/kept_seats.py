"""Who keeps their seat from one match to the next. `turns.no_shows` sees to those who are gone."""

from datetime import timedelta

from django.db.models import F, Q
from django.utils import timezone

from gamecore.actions.gathering import seating
from gamecore.models import LIVE, Match, Player, Room
from gamecore.table import Table, locked_table

# After this long, people have gone home, and a seat is no longer kept for them.
QUICK_KEPT_FOR = timedelta(hours=1)
SLOW_KEPT_FOR = timedelta(days=3)
# A match that was called off for one of these had nobody left at it.
_EMPTY = ("expired", "idle", "unreachable")


def is_recent(match: Match) -> bool:
    kept_for = SLOW_KEPT_FOR if match.slow else QUICK_KEPT_FOR
    return match.ended_at is None or timezone.now() - match.ended_at <= kept_for


def last_table(previous: Match) -> Match | None:
    """The match whose people sit down again. An older Rematch button gives only its settings."""
    alike = previous.room.matches.filter(
        topic_id__in=(previous.topic_id, previous.thread_id),
        slow=previous.slow,
        in_private=previous.in_private,
    )
    over = alike.exclude(status__in=LIVE).filter(Q(starts_at=None) | Q(began_at__isnull=False))
    last = over.defer("state").order_by(F("ended_at").desc(), "-pk").first()
    return last if last and is_recent(last) and last.stop_reason not in _EMPTY else None


def finishers(match: Match) -> list[Player]:
    """Those who were there to the end, in play or out, and then its moderator."""
    seats = [seat for seat in Table(match).people if not (seat.carried_over and match.began_at)]
    people = [*(seat.player for seat in seats), match.active_moderator]
    return [person for person in people if person and person.pk not in match.gone_since]


def keep(table: Table, last: Match) -> bool:
    """False if they are too many for this game. Nobody is picked then, and anybody may join."""
    match = table.match
    moderator = last.active_moderator if table.rules.has_moderator else None
    if moderator and moderator == match.host and (seat := table.seat_of(moderator)):
        table.remove_seat(seat)
        table.update(moderator=moderator, moderated=True)
    people = [person for person in finishers(last) if seating.may_be_carried_over(table, person)]
    room_for = table.rules.max_seats - len(table.seats)
    if len(people) > room_for and match.game != last.game:
        return False
    for person in people[:room_for]:
        seating.add_seat(table, person, carried_over=True)
        table.tell(person, "seat_kept", again=last.began_at is None)
    # A full table has no seat for its moderator, or for one player if a newcomer opened it.
    for person in people[room_for:]:
        match.room.lobby_watches.update_or_create(player=person, defaults={"behind": last})
    return True


def note_departure(room: Room, player: Player) -> None:
    """They have left the group, so no match that is over keeps a seat for them."""
    lately = room.matches.filter(ended_at__gte=timezone.now() - SLOW_KEPT_FOR)
    theirs = lately.filter(Q(seats__player=player) | Q(moderator=player))
    for pk in sorted(set(theirs.values_list("pk", flat=True))):
        with locked_table(pk=pk) as table:
            table.update(gone_since=sorted({*table.match.gone_since, player.pk}))
