"""A system clock that only the drilled processes see, and that steps for all of them at once."""

import ctypes
import mmap
from pathlib import Path
from unittest import mock

import time_machine

VARIABLE = "DRILL_CLOCK_FILE"
NANOSECONDS = 10**9


class FalseClock:
    """How far it is ahead of the machine's is kept in a file, which every process maps."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.exists():
            path.write_bytes(bytes(ctypes.sizeof(ctypes.c_int64)))
        with path.open("r+b") as file:
            self._ahead = ctypes.c_int64.from_buffer(mmap.mmap(file.fileno(), 0))

    def shift(self, seconds: int) -> None:
        self._ahead.value += seconds

    def follow(self) -> None:
        """From now on it is this process's system clock. The monotonic clock stays as it is."""
        traveller = time_machine.travel(0).start()
        true_time_ns = time_machine.escape_hatch.time.time_ns
        mock.patch.object(
            traveller, "time_ns", lambda: true_time_ns() + self._ahead.value * NANOSECONDS
        ).start()
