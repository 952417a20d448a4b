"""`Table`: a match together with its seats and its game state. Every action works on one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any

import msgspec
from django.db.models import QuerySet

from gamecore import changes
from gamecore.db import prepared
from gamecore.db.prepared import Prepared
from gamecore.db.transaction import writing
from gamecore.games import GAMES
from gamecore.models import Match, MatchEvent, MatchMove, Player, Seat, TimelineEntry
from gamecore.presenter import Announcement, PrivateNotice, presenter
from gamecore.refusal import Refusal
from gamecore.rules.base import Move, Phase, Viewer

_seats = Prepared(lambda match_id: Seat.objects.filter(match_id=match_id).select_related("player"))
_labels = Prepared(lambda match_id: Seat.objects.filter(match_id=match_id).values_list("label"))
_locking = Match.objects.select_for_update(of=["self"], no_key=True).select_related("room")
_locked_by_pk = Prepared(lambda pk: _locking.filter(pk=pk))
_locked_by_code = Prepared(lambda code: _locking.filter(code=code))


class Table:
    """`Table(match)` is only for reading. To change a match, get its table from `locked_table`."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.rules = match.rules

    @cached_property
    def seats(self) -> list[Seat]:
        """In seat order."""
        seats = _seats.all(self.match.pk)
        for seat in seats:
            Seat.match.field.set_cached_value(seat, self.match)
        return seats

    @property
    def labels(self) -> list[str]:
        """In seat order. Several times cheaper than loading `seats`, if they are not loaded yet."""
        if "seats" in vars(self):
            return [seat.label for seat in self.seats]
        return self._stored_labels

    @cached_property
    def _stored_labels(self) -> list[str]:
        return [label for (label,) in _labels.rows(self.match.pk)]

    @cached_property
    def state(self) -> Any:
        """For actions only: everything else sees a match through `view`."""
        with suppress(msgspec.DecodeError):
            return self.rules.load(self.match.state)
        state = self.rules.start(len(self.seats), self.match.options)
        for move in self.match.moves.filter(number__lte=self.match.move_count):
            state, _events = self.rules.apply(state, move.data)
        return state

    @property
    def phase(self) -> Phase:
        return self.rules.phase(self.state)

    @property
    def people(self) -> list[Seat]:
        """The seats that people hold right now, in play or out."""
        return [seat for seat in self.seats if seat.by_person]

    @property
    def next_host(self) -> Player | None:
        """The first person who is known to be there, or else the first who may be."""
        seat = min(self.people, key=lambda seat: seat.carried_over, default=None)
        return seat.player if seat else None

    @property
    def owing(self) -> list[Seat]:
        """The people who have yet to move in this phase."""
        waiting = self.phase.waiting
        return [seat for seat in self.people if seat.number in waiting]

    @property
    def has_questioning(self) -> bool:
        return GAMES[self.match.game].talker is not None

    def view(self, viewer: Viewer) -> Any:
        return self.rules.view(self.state, viewer)

    def legal_moves(self, seat: Seat) -> list[Move]:
        return self.rules.legal_moves(self.state, seat.index)

    def side_moves(self, seat: Seat) -> list[Move]:
        return self.rules.side_moves(self.state, seat.index)

    def in_play(self, seat: Seat) -> bool:
        return seat.number in self.rules.in_play(self.state)

    def seat_of(self, player: Player) -> Seat | None:
        return next((seat for seat in self.seats if seat.player_id == player.pk), None)

    def own_seat(self, player: Player) -> Seat:
        """The seat that this person holds right now."""
        seat = self.seat_of(player)
        if seat is None:
            raise Refusal("not_seated")
        if seat.absence:
            raise Refusal("kicked" if seat.absence == Seat.Absence.KICKED else "seat_taken_over")
        return seat

    def require(self, *statuses: str) -> None:
        if self.match.status not in statuses:
            raise Refusal(f"match_is_{self.match.status}")

    def require_phase(self, number: int) -> None:
        self.require(Match.Status.RUNNING)
        if number != self.match.phase or not self.phase.actors:
            raise Refusal("stale")

    def update(self, **fields: Any) -> None:
        prepared.save(self.match, **fields)

    def update_seat(self, seat: Seat, /, **fields: Any) -> None:
        prepared.save(seat, **fields)

    def remove_seat(self, seat: Seat) -> None:
        self.seats.remove(seat)
        seat.delete()

    def insert(self, *rows: MatchMove | MatchEvent | TimelineEntry) -> None:
        """New rows of one model. Only a single row learns its id."""
        if len(rows) == 1:
            prepared.insert(rows[0])
        else:
            prepared.insert_all(rows)

    def change_host(self, player: Player | None) -> None:
        if player != self.match.host:
            self.update(host=player)
            if player is not None:
                self.announce("host_changed", player=player.pk)

    def add_to_timeline(
        self, kind: str, seat: Seat | None = None, /, *, public: bool = False, **data: Any
    ) -> TimelineEntry:
        entry = TimelineEntry(
            match=self.match, seat=seat, phase=self.match.phase, kind=kind, data=data, public=public
        )
        self.insert(entry)
        return entry

    def announce(self, kind: Announcement, seat: Seat | None = None, /, **data: Any) -> None:
        """Add to the timeline and tell the group, whose screen `kind` gets the seat as `about`."""
        self.add_to_timeline(kind, seat, public=True, **data)
        presenter().announce(self, kind, data | ({"about": seat.number} if seat else {}))

    def tell(self, player: Player | None, kind: PrivateNotice, /, **data: Any) -> None:
        if player is not None:
            presenter().tell(self, player, kind, data)


@contextmanager
def locked_table(*, pk: int | None = None, code: str | None = None) -> Iterator[Table]:
    """The match found by `pk` or `code`, locked until the transaction ends."""
    with writing():
        match = _locked_by_pk.one(pk) if code is None else _locked_by_code.one(code)
        if match is None:
            raise Refusal("no_such_match")
        changes.report(match.pk)
        yield Table(match)


def locked_tables(matches: QuerySet[Match]) -> Iterator[Table]:
    """Each of these matches that is still live once it is locked. Call it in a transaction."""
    for match_id in list(matches.order_by("pk").values_list("pk", flat=True)):
        with locked_table(pk=match_id) as table:
            if table.match.live:
                yield table
