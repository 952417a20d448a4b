"""Matches with no chat behind them, such as the demo's. They queue no message and set no timer."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from gamecore.actions.gathering import lobby
from gamecore.db.transaction import writing
from gamecore.models import (
    FormerHolder,
    Match,
    MatchEvent,
    MatchMove,
    Schedule,
    Seat,
    TimelineEntry,
)
from gamecore.table import Table


class OfflineTable(Table):
    """Keeps an unsaved match in memory until `store`, so that no lock is held while it is played.

    Play it with `play.apply_move`, `endings.mark_ended` and `endings.mark_abandoned`.
    """

    def __init__(self, match: Match, seats: list[Seat]) -> None:
        super().__init__(match)
        self.seats = seats
        # The caller moves this clock, which dates the moves, the timeline and the end.
        self.now: datetime = match.began_at or match.created_at
        self.former_holders: list[FormerHolder] = []
        self._rows: defaultdict[type, list[Any]] = defaultdict(list)

    def update(self, **fields: Any) -> None:
        vars(self.match).update(fields)

    def update_seat(self, seat: Seat, /, **fields: Any) -> None:
        for name, value in fields.items():
            setattr(seat, name, value)

    def insert(self, *rows: MatchMove | MatchEvent | TimelineEntry) -> None:
        for row in rows:
            if not isinstance(row, MatchEvent):
                row.created_at = self.now
            self._rows[type(row)].append(row)

    def store(self) -> Match:
        """The result counts in the standings once `standings.rebuild` has run."""
        match = self.match
        self._rows[TimelineEntry].sort(key=lambda entry: entry.created_at)
        with writing():
            match.code, match.ended_at = lobby.unused_code(), None if match.live else self.now
            match.save()
            if match.starts_at:
                Schedule.objects.create(match=match, named_at=match.starts_at)
            Seat.objects.bulk_create(self.seats)
            for model in (MatchMove, MatchEvent, TimelineEntry):
                model.objects.bulk_create(self._rows[model])
            FormerHolder.everyone.bulk_create(self.former_holders)
        return match


def delete_all_in(chat_ids: Iterable[int]) -> None:
    """Delete every match of these rooms. Their standings stay until they are rebuilt."""
    with writing():
        Match.objects.filter(room__chat_id__in=chat_ids).delete()
