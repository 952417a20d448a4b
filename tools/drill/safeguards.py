"""The safeguards that the drill can take out.

The product has no switch for any of this. Each entry replaces one of its functions.
"""

import pkgutil
from collections.abc import Callable
from typing import Any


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
    "clock-correction": ("gamecore.actions.clock_steps._move_quick_match", lambda *_, **__: None),
}
