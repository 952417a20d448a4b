"""`sasin`, which on SIGUSR1 prints a line about its memory: python memory_probe.py ARGUMENTS..."""

import ctypes
import gc
import json
import os
import pkgutil
import signal
import sys
import threading
from collections import Counter
from pathlib import Path

MARK = "memory sample "


class MallocInfo(ctypes.Structure):
    """glibc's `struct mallinfo2`."""

    _fields_ = [
        (name, ctypes.c_size_t)
        for name in (
            *("arena", "ordblks", "smblks", "hblks", "hblkhd"),
            *("usmblks", "fsmblks", "uordblks", "fordblks", "keepcost"),
        )
    ]


def print_sample(*signal_and_frame: object) -> None:
    mallinfo2 = ctypes.CDLL(None).mallinfo2
    mallinfo2.restype = MallocInfo
    gc.collect()  # Garbage that waits for the collector is no leak.
    malloc = mallinfo2()
    sample = {
        "blocks": sys.getallocatedblocks(),
        "malloc_used": malloc.uordblks + malloc.hblkhd,
        "malloc_free": malloc.fordblks,
        "threads": threading.active_count(),
        "files": len(list(Path("/proc/self/fd").iterdir())),
        "objects": Counter(type(found).__qualname__ for found in gc.get_objects()),
    }
    os.write(2, f"{MARK}{json.dumps(sample)}\n".encode())


if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parents[2]))
    signal.signal(signal.SIGUSR1, print_sample)
    pkgutil.resolve_name("gamecore.site.cli.main")()
