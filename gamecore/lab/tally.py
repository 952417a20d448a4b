"""Counts over many matches. They are whole numbers, so the order of adding never matters."""

from collections import Counter
from dataclasses import dataclass, field, fields

from gamecore.ai.base import Level
from gamecore.rules.base import Outcome


@dataclass
class Tally:
    endings: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    seat_wins: Counter[int] = field(default_factory=Counter)
    character_results: Counter[tuple[str, int, int]] = field(default_factory=Counter)
    """Matches by character, the seats that it had, and how many of those won."""
    decisions: Counter[tuple[Level, float]] = field(default_factory=Counter)
    """By level and milliseconds, to two significant digits."""

    @property
    def matches(self) -> int:
        return self.endings.total()

    def add_outcome(self, outcome: Outcome) -> None:
        self.endings[outcome.ending] += 1
        self.lengths[outcome.length] += 1
        self.seat_wins.update(outcome.winners)
        won = Counter(
            name for seat, name in enumerate(outcome.characters) if seat in outcome.winners
        )
        for name, seats in Counter(outcome.characters).items():
            self.character_results[name, seats, won[name]] += 1

    def add_decision(self, level: Level, seconds: float) -> None:
        self.decisions[level, float(f"{seconds * 1000:.2g}")] += 1

    def absorb(self, other: "Tally") -> None:
        for each in fields(self):
            getattr(self, each.name).update(getattr(other, each.name))
