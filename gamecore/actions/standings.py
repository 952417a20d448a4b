"""Ratings and achievements: counted as each match ends, or all over again from the history."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from math import comb
from operator import attrgetter

from django.db.models import Count

from gamecore.actions.results import results_of
from gamecore.actions.standings_count import RoomStandings, upsert
from gamecore.db.transaction import in_batches, writing
from gamecore.models import Ledger, Match, Recount, Result, Room
from gamecore.table import Table, locked_table

BATCH = 500
"""The work in one batch of a rebuild, in pairs of people at a table: rating goes pair by pair."""
# In the same unit: any match, and one whose results have yet to be worked out from its moves.
_MATCH_COSTS = 5
_READING_COSTS = 50
# The fields of a result that follow from the room's earlier ones.
_DERIVED = ("unlocked", "points_before", "points_after")
_derived = attrgetter(*_DERIVED)


def record(table: Table) -> None:
    """Count a match in the transaction that ends it."""
    match = table.match
    if match.room.private or not (results := results_of(table)):
        return
    ledger = _lock(match.room)
    assert match.ended_at is not None
    # A rebuild goes by the time of ending, which must therefore be the order of counting.
    if ledger.latest and match.ended_at <= ledger.latest:
        table.update(ended_at=ledger.latest + timedelta(microseconds=1))
    ledger.latest = match.ended_at
    ledger.save()
    people = [result.player_id for result in results]
    standings = RoomStandings(
        match.room,
        match.room.ratings.filter(game=match.game, player__in=people),
        match.room.careers.filter(player__in=people),
    )
    standings.count(match, results)
    standings.save()
    Result.objects.bulk_create(results)
    if recount := recount_of(match.room):
        recount.match_ids.append(match.pk)
        recount.save(update_fields=["match_ids"])


def set_voided(match: Match, voided: bool) -> None:
    """Strike an ended match from every statistic, or put it back. Returns when that is done."""
    if not start_voiding(match, voided):
        in_batches(lambda: continue_rebuild(match.room))


def rebuild(room: Room) -> None:
    """Count the room's whole history again. It gives the numbers that the running count gave."""
    if not start_rebuild(room):
        in_batches(lambda: continue_rebuild(room))


def start_voiding(match: Match, voided: bool) -> bool:
    """As `set_voided`, but it leaves a long history to the worker. Returns whether it is done."""
    with locked_table(pk=match.pk) as table:
        table.require(Match.Status.ENDED)
        if table.match.voided == voided:
            done = recount_of(table.match.room) is None
        else:
            table.update(voided=voided)
            done = start_rebuild(table.match.room)
    match.voided, match.room = voided, table.match.room
    return done


def start_rebuild(room: Room) -> bool:
    """As `rebuild`, but it leaves a long history to the worker. Returns whether it is done.

    A rebuild that is under way starts over.
    """
    if room.private:
        return True
    with writing():
        ledger = _lock(room)
        # Asked by status, SQLite would walk every room's matches to have them in order.
        ended = room.matches.exclude(ending="")
        match_ids = list(ended.order_by("ended_at", "pk").values_list("pk", flat=True))
        ledger.latest = Match.objects.get(pk=match_ids[-1]).ended_at if match_ids else None
        ledger.save()
        Recount(room=room, match_ids=match_ids).save()
        return continue_rebuild(room)


def continue_rebuild(room: Room) -> bool:
    """Count one batch. Returns whether the room's standings are up to date."""
    with writing():
        _lock(room)
        recount = recount_of(room)
        if recount is None:
            return True
        _count_batch(room, recount)
        if recount.counted < len(recount.match_ids):
            recount.save(update_fields=["counted", "draft"])
            return False
        room.ratings.all().delete()
        room.careers.all().delete()
        RoomStandings.from_json(room, recount.draft).save()
        recount.delete()
        return True


def recount_of(room: Room) -> Recount | None:
    return Recount.objects.filter(room=room).first()


def _count_batch(room: Room, recount: Recount) -> None:
    match_ids = _next_batch(recount.match_ids[recount.counted :])
    batch = list(_with_results(match_ids))
    everybody = [result for _match, results in batch for result in results]
    before = list(map(_derived, everybody))
    standings = RoomStandings.from_json(
        room, recount.draft, (result.player_id for result in everybody)
    )
    for match, results in batch:
        standings.count(match, results)
    recount.counted += len(match_ids)
    recount.draft |= standings.as_json()
    changed = [now for now, was in zip(everybody, before, strict=True) if _derived(now) != was]
    upsert(Result, changed, _DERIVED)


def _next_batch(waiting: list[int]) -> list[int]:
    candidates = waiting[: BATCH // _MATCH_COSTS]
    results = Result.objects.filter(match__in=candidates).order_by()
    people = dict(results.values_list("match").annotate(Count("pk")))
    work = 0
    for taken, match_id in enumerate(candidates, 1):
        work += _MATCH_COSTS + (comb(people[match_id], 2) if match_id in people else _READING_COSTS)
        if work >= BATCH:
            return candidates[:taken]
    return candidates


def _with_results(match_ids: list[int]) -> Iterator[tuple[Match, list[Result]]]:
    matches = Match.objects.only("game", "voided", "moderator", "with_guests").in_bulk(match_ids)
    stored: defaultdict[int, list[Result]] = defaultdict(list)
    for result in Result.objects.filter(match__in=match_ids):
        stored[result.match_id].append(result)
    # Demo data is deleted when it is renewed, so a match can be gone.
    for pk in filter(matches.__contains__, match_ids):
        if pk not in stored:
            stored[pk] = Result.objects.bulk_create(results_of(Table(Match.objects.get(pk=pk))))
        yield matches[pk], stored[pk]


def _lock(room: Room) -> Ledger:
    return Ledger.objects.select_for_update().get_or_create(room_id=room.pk)[0]
