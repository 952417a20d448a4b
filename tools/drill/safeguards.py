"""`sasin` with one safeguard taken out: python safeguards.py NAME ARGUMENTS...

The product has no switch for any of this. Each entry replaces one of its functions.
"""

import os
import pkgutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest import mock


@dataclass(frozen=True)
class Safeguard:
    target: str
    replacement: Callable[..., Any]
    """Called in the target's place."""

    def take_out(self) -> None:
        mock.patch(self.target, self.replacement).start()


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


SAFEGUARDS = {
    "repeat-check": Safeguard("telegrambot.inbound.update_handler._claim", _admit_repeats),
    "send-retries": Safeguard("telegrambot.outbound.failures._try_again", _give_up_at_once),
    "commit-first": Safeguard("telegrambot.inbound.dispatcher.in_database", _carry_on_regardless),
    "timer-sweep": Safeguard("gamecore.actions.timers.queue_imminent", lambda: None),
    "outage-pause": Safeguard("gamecore.actions.receiving.is_receiving", lambda through=None: True),
}


def program_without(name: str) -> tuple[str, ...]:
    # -P keeps this folder's modules from hiding any others.
    return sys.executable, "-P", __file__, name


def main() -> None:
    sys.path.insert(0, str(Path(__file__).parents[2]))
    os.environ["DJANGO_SETTINGS_MODULE"] = "gamecore.site.settings"
    pkgutil.resolve_name("django.setup")()
    SAFEGUARDS[sys.argv.pop(1)].take_out()
    pkgutil.resolve_name("gamecore.site.cli.main")()


if __name__ == "__main__":
    main()
