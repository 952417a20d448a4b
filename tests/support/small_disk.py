"""A small disk that can really fill up: a tmpfs that only the processes started on it can see."""

import errno
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest


class SmallDisk:
    def __init__(self, folder, holder):
        self.folder = folder
        self.enter = (
            "nsenter",
            f"--target={holder}",
            "--user",
            "--mount",
            "--preserve-credentials",
        )
        """Goes before a command that is to see the disk."""
        self._filler = Path(f"/proc/{holder}/root{folder}/filler")

    def fill(self):
        with pytest.raises(OSError, match="No space"), self._filler.open("ab") as filler:
            filler.write(bytes(shutil.disk_usage(self._filler.parent).total))

    def make_room(self):
        self._filler.unlink()


@contextmanager
def small_disk(folder, megabytes=20):
    folder.mkdir()
    if not (shutil.which("unshare") and shutil.which("nsenter")):
        pytest.skip("Needs Linux's unshare and nsenter")
    script = f'mount -t tmpfs -o size={megabytes}m tmpfs "$0" && echo mounted && cat'
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            pytest.skip("This user may not mount a tmpfs")
        yield SmallDisk(folder, holder.pid)


def no_room_for_files():
    """For a test in this process: Sasin's look at the disk finds it full."""
    full = OSError(errno.ENOSPC, "No space left on device")
    return mock.patch("gamecore.site.disk.tempfile.TemporaryFile", side_effect=full)
