"""Several times of day in one text: fixed daily times, and the two ends of quiet hours."""

import re
from collections.abc import Iterator
from datetime import time, timedelta

from gamecore.timing.clocks import hour_as_written, read_clock, shows_24_hour_clock, take_period
from gamecore.timing.errors import Code, TimeError
from gamecore.timing.typed import squash

Options = tuple[time, ...]
"""What one time could mean, earliest first."""

_MOST_WORDS_IN_A_TIME = 8
_AND = re.compile(r"[,/&·]|\band\b|그리고|하고|이?랑|[와과]|마다|(?=새벽|아침|낮|점심|저녁|밤)")


def read_clocks(text: str, *, as_written: bool = True) -> list[Options]:
    """Each time in reworded text. If one is on the 24-hour clock, so are the others.

    Unless it is taken `as_written`, `10:30` could also be 22:30.
    """
    found = [clock for part in _AND.split(text) for clock in _clocks_in(part.split())]
    if any(shows_24_hour_clock(words) for words, _clocks in found):
        return [times_of_day(clocks[:1]) for _words, clocks in found]
    return [
        times_of_day(clocks[:1] if as_written and hour_as_written(words) else clocks)
        for words, clocks in found
    ]


def times_of_day(clocks: list[timedelta]) -> Options:
    return tuple(sorted({time(*divmod(clock.seconds // 60, 60)) for clock in clocks}))


def _clocks_in(words: list[str]) -> Iterator[tuple[str, list[timedelta]]]:
    """The times in a run of words, each taking as many words as it can."""
    while words:
        for end in range(min(len(words), _MOST_WORDS_IN_A_TIME), 0, -1):
            text = squash(" ".join(words[:end]))
            if clocks := read_clock(*take_period(text)):
                yield text, clocks
                words = words[end:]
                break
        else:
            raise TimeError(Code.UNREADABLE)
