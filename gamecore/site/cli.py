"""The entry point of `sasin` and manage.py."""

import io
import os
import sys
import threading
from importlib.metadata import version

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db.backends.signals import connection_created

from gamecore.site import environment, logs


def main() -> None:
    if sys.argv[1:2] == ["version"] or "--version" in sys.argv:
        print(version("sasin"))  # Django would print its own.
        return
    os.environ["DJANGO_SETTINGS_MODULE"] = "gamecore.site.settings"
    try:
        # Django would report a bad setting as an unknown command.
        from gamecore.site import settings
    except ImproperlyConfigured as problem:
        sys.exit(f"sasin: {problem}")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal's encoding has emoji.
    threading.excepthook = logs.log_thread_death
    # `run` and `party` say so themselves.
    if (
        settings.SASIN_PLAYGROUND
        and not environment.text("DATABASE_URL")
        and sys.argv[1:2] not in (["run"], ["party"])
    ):
        connection_created.connect(_say_whose_data)
    try:
        execute_from_command_line(["sasin", *sys.argv[1:]])
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python's last flush would fail as well.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _say_whose_data(**signal: object) -> None:
    connection_created.disconnect(_say_whose_data)
    print("Using the playground's data, because TELEGRAM_BOT_TOKEN is not set.", file=sys.stderr)
