"""How long Death Note lasts."""

from collections.abc import Mapping
from typing import Any

from gamecore.rules.base import Length
from gamecore.rules.deathnote.options import read_options


class DeathNoteLength(Length):
    in_turns = True
    time_used = 1.0

    def likely_phases(self, seats: int, options: Mapping[str, Any]) -> int:
        # A line through the lab's mean lengths for easy players, at tables of 4 to 20.
        chosen = read_options(options)
        house_rules = len(chosen.house_rules)
        turns = 1.4 + 0.55 * house_rules + (0.2 + 0.02 * house_rules) * seats
        return min(round(turns), chosen.max_turns)

    def limited_to(self, phases: int, options: Mapping[str, Any]) -> dict[str, Any]:
        return {**options, "max_turns": min(phases, read_options(options).max_turns)}
