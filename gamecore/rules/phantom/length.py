"""How long Tricks and the Phantom lasts."""

from collections.abc import Mapping
from typing import Any

from gamecore.rules.base import Length
from gamecore.rules.phantom.game import DEFAULT_TARGET
from gamecore.rules.phantom.seating import CRIMES_PER_ROUND, has_fourth, investigators

# The lab's means for easy players and the default target, by the number of seats.
_CRIMES = {2: 6.5, 3: 10.3, 4: 7.2}


class PhantomLength(Length):
    in_turns = False
    time_used = 0.25
    final_move = {"do": "stop"}

    def likely_phases(self, seats: int, options: Mapping[str, Any]) -> int:
        target: int = options.get("target", DEFAULT_TARGET)
        rounds = max(1, round(_CRIMES[seats] * target / DEFAULT_TARGET / CRIMES_PER_ROUND))
        return rounds * (CRIMES_PER_ROUND * (investigators(seats) + seats) + has_fourth(seats))
