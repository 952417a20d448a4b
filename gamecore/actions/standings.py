"""Ratings and achievements: counted as each match ends, or all over again from the history."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from itertools import groupby

from django.db.models import Max

from gamecore import skill
from gamecore.actions.results import results_of
from gamecore.actions.table import Table, locked_table
from gamecore.actions.transaction import writing
from gamecore.feats.career import milestones
from gamecore.models import Match, Room
from gamecore.models.standings import Career, Ledger, Rating, Result

BATCH = 500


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
    books = _Books(
        match.room,
        match.room.ratings.filter(game=match.game, player__in=people),
        match.room.careers.filter(player__in=people),
    )
    books.count(match, results)
    books.save()
    Result.objects.bulk_create(results)


def set_voided(match: Match, voided: bool) -> None:
    """Strike an ended match from every statistic, or put it back."""
    with locked_table(pk=match.pk) as table:
        table.require(Match.Status.ENDED)
        if table.match.voided != voided:
            table.update(voided=voided)
            rebuild(table.match.room)
    match.voided = voided


def rebuild(room: Room) -> None:
    """Count the room's whole history again. It gives the numbers that the running count gave."""
    if room.private:
        return
    with writing():
        ledger = _lock(room)
        ended = room.matches.filter(status=Match.Status.ENDED)
        for match in ended.filter(results=None, seats__player__isnull=False).distinct():
            Result.objects.bulk_create(results_of(Table(match)))
        matches = {match.pk: match for match in ended.only("room", "game", "voided", "moderator")}
        history = Result.objects.filter(match__room=room).order_by("match__ended_at", "match", "pk")
        books = _Books(room)
        changed: list[Result] = []
        for match_id, group in groupby(history, lambda result: result.match_id):
            results = list(group)
            before = {result.pk: _derived(result) for result in results}
            books.count(matches[match_id], results)
            changed += [result for result in results if _derived(result) != before[result.pk]]
        room.ratings.all().delete()
        room.careers.all().delete()
        books.save()
        # An upsert, since bulk_update's CASE expressions cost far more than the counting.
        Result.objects.bulk_create(
            changed,
            batch_size=BATCH,
            update_conflicts=True,
            unique_fields=["id"],
            update_fields=["unlocked", "points_before", "points_after"],
        )
        ledger.latest = ended.aggregate(latest=Max("ended_at"))["latest"]
        ledger.save()


def _lock(room: Room) -> Ledger:
    return Ledger.objects.select_for_update().get_or_create(room_id=room.pk)[0]


def _derived(result: Result) -> tuple[object, ...]:
    return result.unlocked, result.points_before, result.points_after


def _place(result: Result) -> int:
    """Winners, then the others by score, then those who walked out."""
    if result.walked_out:
        return 1
    return -(2**16) if result.won else -(result.score or 0)


class _Books:
    """A room's standings in memory. Both ways of counting go through `count`."""

    def __init__(
        self, room: Room, ratings: Iterable[Rating] = (), careers: Iterable[Career] = ()
    ) -> None:
        self._room = room
        self._ratings = {(rating.game, rating.player_id): rating for rating in ratings}
        self._careers = {career.player_id: career for career in careers}

    def count(self, match: Match, results: Sequence[Result]) -> None:
        for result in results:
            result.unlocked, result.points_before, result.points_after = [], None, None
        if match.voided:
            return
        for result in results:
            self._advance_career(result)
        if match.moderator_id is None and len(results) > 1:
            self._rate(match.game, results)

    def save(self) -> None:
        Rating.objects.bulk_create(
            self._ratings.values(),
            batch_size=BATCH,
            update_conflicts=True,
            unique_fields=["id"],
            update_fields=["mu", "sigma", "matches", "wins"],
        )
        Career.objects.bulk_create(
            self._careers.values(),
            batch_size=BATCH,
            update_conflicts=True,
            unique_fields=["id"],
            update_fields=["finished", "streak", "achievements"],
        )

    def _advance_career(self, result: Result) -> None:
        if result.player_id not in self._careers:
            self._careers[result.player_id] = Career(room=self._room, player_id=result.player_id)
        career = self._careers[result.player_id]
        career.finished += not result.walked_out
        career.streak = career.streak + 1 if result.won else 0
        earned = (*milestones(career.finished, career.streak), *result.feats)
        result.unlocked = [key for key in earned if key not in career.achievements]
        career.achievements += result.unlocked

    def _rating(self, game: str, player_id: int) -> Rating:
        if (game, player_id) not in self._ratings:
            self._ratings[game, player_id] = Rating(room=self._room, game=game, player_id=player_id)
        return self._ratings[game, player_id]

    def _rate(self, game: str, results: Sequence[Result]) -> None:
        ratings = [self._rating(game, result.player_id) for result in results]
        skills = skill.after_match(
            [skill.Skill(rating.mu, rating.sigma) for rating in ratings],
            [_place(result) for result in results],
        )
        for result, rating, after in zip(results, ratings, skills, strict=True):
            result.points_before = rating.points
            rating.mu, rating.sigma = after
            rating.matches += 1
            rating.wins += result.won
            result.points_after = rating.points
