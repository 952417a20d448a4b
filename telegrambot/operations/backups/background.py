"""Starts the automatic backup when it is due, as a process of its own at a low priority.

The worker has one thread, which also fires the deadlines. And a second thread would take turns
with the taps for Python's interpreter lock.
"""

import atexit
import logging
import os
import subprocess
import sys
import time
from contextlib import suppress

from django.conf import settings

from telegrambot.operations.backups import failures, lock, status

logger = logging.getLogger(__name__)

# Long enough for any database. It ends a backup that hangs on a network disk.
TIME_LIMIT_SECONDS = 3 * 3600
NICENESS = 10


class Supervisor:
    def __init__(self) -> None:
        self.child: subprocess.Popen[bytes] | None = None
        self._started = 0.0
        atexit.register(self.stop)

    def look(self) -> None:
        """Sees how the last backup ended, and starts the next. It never waits for one."""
        if self.child:
            self._follow(self.child)
        if self.child:
            return
        state = status.current()
        if state.failed_at and not settings.SASIN_BACKUP_HOURS:
            status.record(**status.NO_FAILURE)  # No later backup would ever clear it.
        elif status.is_due(state):
            try:
                if lock.is_free():
                    self._start()
            except OSError as error:
                text = f"It could not be started ({error.strerror})."
                _report(failures.Failure(failures.Cause.OTHER, text))

    def stop(self) -> None:
        if self.child:
            self.child.terminate()
            with suppress(subprocess.TimeoutExpired):
                self.child.wait(timeout=2)

    def _start(self) -> None:
        self._started = time.monotonic()
        self.child = subprocess.Popen(
            [sys.executable, "-P", "-m", "django", "backup", "--if-due"],
            env=os.environ
            | {
                "DJANGO_SETTINGS_MODULE": "gamecore.site.settings",
                "PYTHONPATH": os.pathsep.join(sys.path),
            },
            stdin=subprocess.DEVNULL,
            process_group=0,  # Ctrl-C reaches it through `stop`, so it prints no traceback.
        )
        if sys.platform != "win32":
            with suppress(OSError):
                niceness = os.getpriority(os.PRIO_PROCESS, 0) + NICENESS
                os.setpriority(os.PRIO_PROCESS, self.child.pid, niceness)

    def _follow(self, child: "subprocess.Popen[bytes]") -> None:
        if child.poll() is None:
            if time.monotonic() - self._started < TIME_LIMIT_SECONDS:
                return
            child.kill()
            hours = TIME_LIMIT_SECONDS // 3600
            text = f"It was stopped after {hours} hours. Check the disk of SASIN_BACKUP_DIR."
            _report(failures.Failure(failures.Cause.CUT_SHORT, text))
        elif child.returncode and status.is_due(status.current()):
            # It has not recorded why. If nor can we, it stays our child, and no other is started.
            text = f"Its process ended with status {child.returncode}. The worker's log says why."
            crashed = failures.Failure(failures.Cause.OTHER, text)
            _report(failures.CUT_SHORT if child.returncode < 0 else crashed)
        self.child = None


def _report(failure: failures.Failure) -> None:
    status.record_failure(failure)
    logger.error("The backup failed. %s", failure.text)


SUPERVISOR = Supervisor()
