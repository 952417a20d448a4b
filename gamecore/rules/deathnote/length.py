"""How long Death Note lasts."""

from collections.abc import Mapping
from typing import Any

from gamecore.rules.base import Length
from gamecore.rules.deathnote.cast import cast_for
from gamecore.rules.deathnote.options import read_options


class DeathNoteLength(Length):
    in_turns = True
    time_used = 1.0

    def likely_phases(self, seats: int, options: Mapping[str, Any]) -> int:
        # A line through the lab's mean lengths for easy players, at tables of 4 to 20.
        chosen = read_options(options)
        # Every house rule delays the end but Shinigami eyes: Kira wastes no turn on an X he sees.
        delays = len(chosen.house_rules) - chosen.shinigami_eyes
        crowd = seats - 0.85 * chosen.xs_seen(cast_for(seats, chosen.cast))
        turns = 1.4 + 0.55 * delays + (0.2 + 0.02 * delays) * crowd
        return min(round(turns), chosen.max_turns)

    def limited_to(self, phases: int, options: Mapping[str, Any]) -> dict[str, Any]:
        return {**options, "max_turns": min(phases, read_options(options).max_turns)}
