"""Who sat where, and when. The group is told of every handover, so none of it is secret."""

from collections.abc import Iterable
from typing import Any

from django.db.models import OuterRef, Prefetch, QuerySet, Subquery

from gamecore.models import FormerHolder, Match, Seat, TimelineEntry

Holder = FormerHolder | Seat
"""A seat stands for its last holder. Both have `player_id`, `label`, `absence`, `missed`,
`walked_out` and `won`."""


def prefetched(seats: str = "seats") -> "Prefetch[Any]":
    """For a list of matches. As a plain list, since a query set for each seat slows a page."""
    return Prefetch(f"{seats}__former_holders", to_attr="formers")


def with_their_match(formers: QuerySet[FormerHolder]) -> QuerySet[Any]:
    """With `match`, its id. Not by a join, for which PostgreSQL may read every seat."""
    its_seat = Seat.objects.filter(pk=OuterRef("seat")).order_by()
    return formers.order_by().annotate(match=Subquery(its_seat.values("match")))


def formers_of(seat: Seat) -> list[FormerHolder]:
    """The first holder first."""
    return list(seat.formers if hasattr(seat, "formers") else seat.former_holders.all())


def of_seat(seat: Seat) -> list[Holder]:
    return [*formers_of(seat), seat]


def of_match(match: Match) -> list[Holder]:
    """Seat by seat."""
    return [holder for seat in match.seats.all() for holder in of_seat(seat)]


def joined(labels: Iterable[str]) -> str:
    """One name for a seat that several have held."""
    return " / ".join(labels)


class Seating:
    """The holders of a match that has begun. Moves count from 1, and seats from 0."""

    def __init__(self, match: Match) -> None:
        self.seats = list(match.seats.order_by("number"))
        self.formers = list(FormerHolder.everyone.filter(seat__match=match))
        self._by_seat = [
            [former for former in self.formers if former.seat_id == seat.pk] for seat in self.seats
        ]
        self._numbers: dict[int | None, int] = {seat.pk: seat.index for seat in self.seats}

    @property
    def holders(self) -> list[Holder]:
        return [holder for seat in self.seats for holder in self.of(seat.index)]

    def of(self, seat: int) -> list[Holder]:
        return [*self._by_seat[seat], self.seats[seat]]

    def successor(self, former: FormerHolder) -> Holder:
        line = self.of(self._numbers[former.seat_id])
        return line[line.index(former) + 1]

    def at_move(self, seat: int, move: int) -> Holder:
        return self.of(seat)[self._place(seat, move)]

    def labels_during(self, first_move: int, last_move: int) -> list[str]:
        """For each seat, all who held it while these moves were made."""
        labels = [seat.label for seat in self.seats]
        for seat in {self._numbers[former.seat_id] for former in self.formers}:
            first, last = self._place(seat, first_move), self._place(seat, last_move)
            labels[seat] = joined(holder.label for holder in self.of(seat)[first : last + 1])
        return labels

    def labels_at(self, entry: TimelineEntry) -> list[str]:
        return [self._when_written(seat.index, entry).label for seat in self.seats]

    def subject_of(self, entry: TimelineEntry) -> Holder | None:
        """The holder that an entry on a seat is about. A handover is about the one who goes."""
        if entry.seat_id is None:
            return None
        seat = self._numbers[entry.seat_id]
        # A tap or a message can be somebody's who has just lost the seat.
        if person := entry.data.get("holder"):
            return next((one for one in self.of(seat) if one.player_id == person), None)
        return self._when_written(seat, entry)

    def _place(self, seat: int, move: int) -> int:
        return sum(former.last_move < move for former in self._by_seat[seat])

    def _when_written(self, seat: int, entry: TimelineEntry) -> Holder:
        gone = sum((former.handover_id or 0) < entry.pk for former in self._by_seat[seat])
        return self.of(seat)[gone]
