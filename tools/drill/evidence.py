"""What the drill judges by: the people's own taps, Telegram's log, and the database's rows."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import psycopg
from psycopg.rows import dict_row

from gamecore.games import rules_for
from gamecore.rules.base import AnyRules, IllegalMove, Move
from telegrambot.emulator import Call, Tap

TURN_SECONDS = 15
TOO_FAST = "came too fast"


@dataclass(frozen=True)
class Press:
    """A tap on a running match's button."""

    person: int
    data: str
    update_id: int | None
    """None on the live table."""
    shown: tuple[int, int]
    """The message's id, and how often it had been edited. On a page, what was offered."""
    tap: Tap
    second_half: bool = False
    """Of a double tap."""

    @property
    def phase(self) -> int:
        return int(self.data.split(":")[2])

    @property
    def arguments(self) -> list[str]:
        return self.data.split(":")[3:]

    @property
    def confirmed(self) -> bool:
        """A refusal is an alert, and the answer to a repeat is empty."""
        return bool(self.tap.text) and not self.tap.alert and TOO_FAST not in self.tap.text


@dataclass(frozen=True)
class Drawing:
    """Of somebody's live table."""

    phase: int | None
    """That of the move which it offers, if any."""
    told: frozenset[str]
    """What it says of their own cards."""


@dataclass(frozen=True)
class StoredMove:
    number: int
    phase: int
    seat: int | None
    source: str
    data: Move
    time: float


@dataclass(frozen=True)
class Entry:
    """Of a match's timeline."""

    kind: str
    seat: int | None
    phase: int
    time: float


@dataclass
class StoredMatch:
    code: str
    game: str
    group: int
    status: str
    options: dict[str, Any]
    state: str
    ending: str
    seat_count: int
    people: dict[int, int] = field(default_factory=dict)
    """Each person's Telegram id, or what stands for a guest's, by seat."""
    moves: list[StoredMove] = field(default_factory=list)
    timeline: list[Entry] = field(default_factory=list)

    @property
    def rules(self) -> AnyRules:
        return rules_for(self.game)

    @cached_property
    def openings(self) -> dict[int, tuple[Any, float]]:
        """The state and the time at which each phase opened, as far as the moves are legal."""
        opened: dict[int, tuple[Any, float]] = {}
        if not self.moves:
            return opened
        state = self.rules.start(self.seat_count, self.options)
        for move in self.moves:
            try:
                state, _events = self.rules.apply(state, move.data)
            except IllegalMove:
                break
            if (phase := self.rules.phase(state)).actors:
                opened.setdefault(phase.number, (state, move.time))
        return opened

    def held_by_person(self, seat: int, phase: int) -> bool:
        """When the phase opened."""
        handovers = ("taken_over", "taken_back")
        kinds = [
            entry.kind
            for entry in self.timeline
            if entry.seat == seat and entry.phase < phase and entry.kind in handovers
        ]
        return seat in self.people and kinds[-1:] != ["taken_over"]


@dataclass
class Evidence:
    groups: list[int]
    """One for each match that was to be played."""
    matches: list[StoredMatch]
    presses: dict[int, list[Press]]
    """By person."""
    idled: set[tuple[int, int]]
    """The person and the phase, wherever somebody chose not to move."""
    calls: dict[int, list[Call]]
    """The sends and edits that Telegram carried out, by chat."""
    lost_updates: list[int]
    """Confirmed to Telegram, and yet not in the database."""
    errors: list[str]
    drawings: dict[int, list[Drawing]] = field(default_factory=dict)
    """By person."""
    unreadable: list[int] = field(default_factory=list)
    """The ids of the unreadable updates that were sent."""
    set_aside: list[int] = field(default_factory=list)
    logs: dict[str, str] = field(default_factory=dict)
    """By process."""


def accepted_by_chat(calls: list[Call]) -> dict[int, list[Call]]:
    by_chat = defaultdict(list)
    for call in calls:
        if call.status == 200 and call.chat_id and call.method.startswith(("send", "edit")):
            by_chat[call.chat_id].append(call)
    return dict(by_chat)


def query(database_url: str, sql: str) -> list[dict[str, Any]]:
    with psycopg.connect(database_url, row_factory=dict_row) as session:
        return session.execute(sql).fetchall()


def stamp_true_times(database_url: str) -> None:
    """Sasin's own times are from a clock that steps. PostgreSQL has the machine's."""
    with psycopg.connect(database_url, autocommit=True) as session:
        for table in ("gamecore_matchmove", "gamecore_timelineentry"):
            session.execute(f"ALTER TABLE {table} ADD at timestamptz DEFAULT clock_timestamp()")


def stored_matches(database_url: str, guests: dict[tuple[int, str], int]) -> list[StoredMatch]:
    """`guests` has the id that stands for each guest, by their group and their name."""

    def rows(sql: str) -> list[tuple[int, dict[str, Any]]]:
        return [(row.pop("match_id"), row) for row in query(database_url, sql)]

    matches = {
        match_id: StoredMatch(**row)
        for match_id, row in rows(
            "SELECT m.id AS match_id, code, game, chat_id AS group, status, m.options, state,"
            " ending, seat_count FROM gamecore_match m JOIN gamecore_room r ON r.id = room_id"
        )
    }
    for match_id, row in rows(
        "SELECT match_id, number, telegram_id, p.name FROM gamecore_seat"
        " JOIN gamecore_player p ON p.id = player_id WHERE number IS NOT NULL"
    ):
        match = matches[match_id]
        match.people[row["number"]] = row["telegram_id"] or guests[match.group, row["name"]]
    for match_id, row in rows(
        "SELECT match_id, number, phase, seat_number AS seat, source, data,"
        " date_part('epoch', at) AS time FROM gamecore_matchmove ORDER BY number"
    ):
        matches[match_id].moves.append(StoredMove(**row))
    for match_id, row in rows(
        "SELECT t.match_id, kind, number AS seat, phase, date_part('epoch', t.at) AS time"
        " FROM gamecore_timelineentry t LEFT JOIN gamecore_seat s ON s.id = seat_id ORDER BY t.id"
    ):
        matches[match_id].timeline.append(Entry(**row))
    return list(matches.values())
