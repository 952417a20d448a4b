import time
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from django.core.management import BaseCommand, CommandError

from adminpanel import audit
from gamecore.actions import maintenance as switch
from gamecore.db.transaction import writing
from gamecore.queries import maintenance
from telegrambot.operations import pulses, startup
from telegrambot.operations.maintenance import reminder, unfinished

LOOK_AGAIN_SECONDS = 1
LONGEST_WAIT_SECONDS = 7 * 24 * 3600
CODES_SHOWN = 10
# Django exits with 1 for an error, and with 2 for a wrong argument.
STILL_PLAYING = 3


class Command(BaseCommand):
    help = "Let no new quick match begin (on), wait until it is safe to stop, or end that (off)."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "step", nargs="?", choices=["on", "wait", "off"], help="Omit it to ask."
        )
        parser.add_argument(
            "--timeout",
            type=_seconds,
            default=3600,
            metavar="SECONDS",
            help=f"How long `wait` waits before it exits with status {STILL_PLAYING}.",
        )

    def handle(self, *args: Any, step: str | None, timeout: int, **options: Any) -> None:
        with startup.explaining_database_errors():
            # It must not migrate: an older Sasin may be running on this database.
            if startup.unapplied_migrations():
                raise CommandError(
                    "The database is not migrated. Start this version of Sasin first."
                )
            if step == "wait":
                self._wait(timeout)
                return
            with writing():
                if step == "on" and switch.turn_on():
                    audit.record_command(audit.Action.MAINTENANCE_ON)
                elif step == "off" and switch.turn_off():
                    audit.record_command(audit.Action.MAINTENANCE_OFF)
            if said := reminder():
                self.stdout.write(f"{said}\n{_progress() or 'It is safe to stop.'}")
            else:
                self.stdout.write("Maintenance is off. Matches can begin.")

    def _wait(self, timeout: int) -> None:
        give_up_at, last = time.monotonic() + timeout, None
        while True:
            if not maintenance.is_on():
                raise CommandError("Maintenance is off. Turn it on first: sasin maintenance on")
            progress = _progress()
            # Twice, since a match that began just before maintenance may not have been committed.
            if not progress and last == "":
                self.stdout.write("It is safe to stop. Afterwards, run: sasin maintenance off")
                return
            if progress and progress != last:
                self.stdout.write(progress)
                self.stdout.flush()
            if progress and time.monotonic() >= give_up_at:
                advice = f"Not yet safe to stop after {timeout} s. Maintenance stays on."
                raise CommandError(advice, returncode=STILL_PLAYING)
            last = progress
            time.sleep(LOOK_AGAIN_SECONDS)


def _progress() -> str:
    """Empty once nothing is left to wait for."""
    codes = list(unfinished().values_list("code", flat=True))
    if not codes:
        return ""
    shown = " ".join(codes[:CODES_SHOWN]) + (" ..." if len(codes) > CODES_SHOWN else "")
    stuck = "" if pulses.alive() else " Sasin is not running, so they cannot finish."
    return f"Quick matches under way: {len(codes)} ({shown}).{stuck}"


def _seconds(text: str) -> int:
    if not (text.isdecimal() and int(text) <= LONGEST_WAIT_SECONDS):
        raise ArgumentTypeError(f"give a whole number of seconds, up to {LONGEST_WAIT_SECONDS}")
    return int(text)
