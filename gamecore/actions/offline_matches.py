"""Matches with no chat behind them, such as the demo's. They queue no message and set no timer."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from gamecore.actions.gathering import lobby
from gamecore.db.transaction import save_fields, writing
from gamecore.models import (
    Entrant,
    Evening,
    FormerHolder,
    Match,
    MatchEvent,
    MatchMove,
    Player,
    Room,
    Schedule,
    Seat,
    TimelineEntry,
    Tournament,
)
from gamecore.queries import tournaments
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


def store_tournament(
    room: Room, game: str, people: Sequence[Player], opened_at: datetime
) -> Tournament:
    """Stored as over, so that nothing takes it up while its tables are being played."""
    tournament = Tournament(room=room, game=game, host=people[0], stage=Tournament.Stage.ENDED)
    tournament.turn_seconds = tournament.rules.turn_seconds
    tournament.created_at = tournament.began_at = tournament.ended_at = opened_at
    with writing():
        tournament.save()
        Entrant.objects.bulk_create(
            Entrant(tournament=tournament, player=person, lot=lot)
            for lot, person in enumerate(people)
        )
    return tournament


def end_tournament(tournament: Tournament, final: Match) -> None:
    finalists = tournaments.order_at(tournament, final)
    others = [one for one in tournaments.ranking(tournament) if one not in finalists]
    with writing():
        save_fields(tournament, ended_at=final.ended_at)
        for place, entrant in enumerate([*finalists, *others], 1):
            save_fields(entrant, place=place)


def delete_all_in(chat_ids: Collection[int]) -> None:
    """Delete every match of these rooms. Their standings stay until they are rebuilt."""
    with writing():
        for model in (Match, Tournament, Evening):
            model.objects.filter(room__chat_id__in=chat_ids).delete()
