"""`sasin` with one safeguard taken out: python safeguards.py NAME ARGUMENTS...

The product has no switch for any of this. Each entry replaces one of its functions.
"""

import os
import pkgutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest import mock


def _admit_repeats(update: Any) -> None:
    received = pkgutil.resolve_name("telegrambot.models.ReceivedUpdate")
    received.objects.get_or_create(update_id=update.update_id)


def _give_up_at_once(row: Any, seconds: float, reason: str) -> None:
    pkgutil.resolve_name("telegrambot.outbound.delivery_results.give_up")(row, reason)


async def _carry_on_regardless(work: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return await pkgutil.resolve_name("telegrambot.database.threads.in_database")(
            work, *arguments
        )
    except pkgutil.resolve_name("gamecore.db.transaction.DATABASE_OUTAGE"):
        return pkgutil.resolve_name("telegrambot.handling.routes.Answer")()


# The function that is the safeguard, and what is called in its place.
SAFEGUARDS: dict[str, tuple[str, Callable[..., Any]]] = {
    "repeat-check": ("telegrambot.inbound.update_handler._claim", _admit_repeats),
    "send-retries": ("telegrambot.outbound.failures._try_again", _give_up_at_once),
    "commit-first": ("telegrambot.inbound.dispatcher.in_database", _carry_on_regardless),
    "timer-sweep": ("gamecore.actions.timers.queue_imminent", lambda: None),
    "outage-pause": ("gamecore.actions.receiving.is_receiving", lambda through=None: True),
}


def program_without(name: str) -> tuple[str, ...]:
    # -P keeps this folder's modules from hiding any others.
    return sys.executable, "-P", __file__, name


def main() -> None:
    sys.path.insert(0, str(Path(__file__).parents[2]))
    os.environ["DJANGO_SETTINGS_MODULE"] = "gamecore.site.settings"
    pkgutil.resolve_name("django.setup")()
    target, replacement = SAFEGUARDS[sys.argv.pop(1)]
    mock.patch(target, replacement).start()
    pkgutil.resolve_name("gamecore.site.cli.main")()


if __name__ == "__main__":
    main()
