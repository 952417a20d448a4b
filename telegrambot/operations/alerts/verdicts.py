"""Decides from a series of looks whether a fault stands, so that no alert flaps.

It counts looks rather than seconds, so a step of the system clock means nothing to it.
"""

import math

LOOKS_TO_CLEAR = 6
# A fault that is back within this many looks must stay away twice as long the next time.
RELAPSE_LOOKS = 360


class Verdict:
    def __init__(self, looks_to_raise: int) -> None:
        self.stands: bool | None = None
        """None until enough looks agree, as after a restart."""
        self._to_raise, self._to_clear = looks_to_raise, LOOKS_TO_CLEAR
        self._found: bool | None = None
        self._in_a_row = 0
        self._since_cleared = math.inf

    def add(self, found: bool | None) -> bool:
        """None is a look that cannot tell. Returns whether it was raised or cleared by this one."""
        self._in_a_row = self._in_a_row + 1 if found == self._found else 1
        self._found = found
        self._since_cleared += 1
        if found is None or self._in_a_row < (self._to_raise if found else self._to_clear):
            return False
        stood, self.stands = bool(self.stands), found
        if found and not stood:
            relapse = self._since_cleared < RELAPSE_LOOKS
            self._to_clear = min(self._to_clear * 2, RELAPSE_LOOKS) if relapse else LOOKS_TO_CLEAR
        elif stood and not found:
            self._since_cleared = 0
        return found != stood
