"""Gathers a room's quick matches into evenings, and closes an evening once play has stopped.

An evening has one timer, on its first match. It puts itself off for as long as the room plays on.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from gamecore.actions import timers
from gamecore.db.transaction import save_fields, writing
from gamecore.models import LIVE, UNFINISHED, Evening, EveningMatch, Match, Room, Timer
from gamecore.presenter import presenter
from gamecore.queries import evenings
from gamecore.table import Table

BREAK = timedelta(minutes=45)
"""An evening closes this long after its last match, unless another is under way."""
LOOK_AGAIN = timedelta(minutes=5)
# A forgotten lobby or a paused match holds an evening open for no longer than this.
LONGEST_BREAK = timedelta(hours=4)
# For a room that never stops playing.
LONGEST_EVENING = timedelta(hours=24)
# After a longer outage, or in a restored backup, the group has moved on.
STALE_AFTER = timedelta(hours=12)


def record(table: Table) -> None:
    """Add a match as it ends. Call it after `standings.record`, whose lock it relies on."""
    match = table.match
    if not _belongs_in_an_evening(match):
        return
    assert match.ended_at is not None
    evening = (
        match.room.evenings.select_for_update()
        .filter(closed=False, began_at__gt=match.ended_at - LONGEST_EVENING)
        .filter(ended_at__gt=match.ended_at - LONGEST_BREAK)
        .order_by("-began_at", "-pk")
        .first()
    )
    began_at = match.began_at or match.created_at
    if evening:
        save_fields(evening, began_at=min(evening.began_at, began_at), ended_at=match.ended_at)
    else:
        evening = match.room.evenings.create(began_at=began_at, ended_at=match.ended_at)
        timers.set_timer(table, "evening_over", match.ended_at + BREAK)
    EveningMatch.objects.create(match=match, evening=evening)


def close_if_over(table: Table, timer: Timer) -> None:
    evening = Evening.objects.select_for_update(of=["self"]).get(entries__match=table.match)
    if later := _open_until(evening):
        timers.set_again(timer, later)
        return
    save_fields(evening, closed=True)
    if timezone.now() - evening.ended_at < STALE_AFTER:
        last = evenings.matches_of(evening).select_related("room").last()
        presenter().evening_closed(Table(last or table.match))


def store_past(room: Room, matches: Sequence[Match]) -> None:
    """Make closed evenings of matches that were played offline, and whose results are counted."""
    runs: list[tuple[Evening, list[Match]]] = []
    for match in sorted(filter(_belongs_in_an_evening, matches), key=lambda one: one.created_at):
        assert match.began_at is not None and match.ended_at is not None
        if not runs or match.created_at > runs[-1][0].ended_at + BREAK:
            span = {"began_at": match.began_at, "ended_at": match.ended_at}
            runs.append((Evening(room=room, closed=True, **span), []))
        evening, played = runs[-1]
        evening.ended_at = max(evening.ended_at, match.ended_at)
        played.append(match)
    with writing():
        Evening.objects.bulk_create(evening for evening, _played in runs)
        EveningMatch.objects.bulk_create(
            EveningMatch(match=match, evening=evening)
            for evening, played in runs
            for match in played
        )


def _belongs_in_an_evening(match: Match) -> bool:
    """Practice has no results, and one person among computer players has no rival."""
    return not match.slow and match.results.count() > 1


def _open_until(evening: Evening) -> datetime | None:
    now = timezone.now()
    if now < evening.ended_at + BREAK:
        return evening.ended_at + BREAK
    if now >= min(evening.ended_at + LONGEST_BREAK, evening.began_at + LONGEST_EVENING):
        return None
    return now + LOOK_AGAIN if _is_playing(evening.room) else None


def _is_playing(room: Room) -> bool:
    """A match that has just been called off counts, since another usually follows."""
    if room.tournaments.filter(stage__in=UNFINISHED).exists():
        return True
    begun = Q(began_at__isnull=False)
    under_way = Q(status__in=LIVE) & (begun | Q(starts_at=None))
    just_now = begun & Q(ended_at__gt=timezone.now() - LOOK_AGAIN)
    return room.matches.filter(under_way | just_now, slow=False).exists()
