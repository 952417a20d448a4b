"""Celery's tasks: thin calls into actions."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from gamecore.actions import hearing, timers
from gamecore.actions.transaction import DATABASE_OUTAGE, reconnecting
from gamecore.site.celery import app

logger = logging.getLogger(__name__)

_met_outage = threading.Event()


def surviving_outage(work: Callable[[], None]) -> None:
    """For work that may be repeated, and that a later sweep finds if it cannot be done now."""
    with suppress(*DATABASE_OUTAGE):
        return _attempt(work)
    try:
        # The database may be back already, with only this thread's connection dead.
        _attempt(work)
    except DATABASE_OUTAGE as error:
        logger.warning("A task waits for the database (%s)", type(error).__name__)


def _attempt(work: Callable[[], None]) -> None:
    try:
        with reconnecting():
            if _met_outage.is_set():
                # The inbound side could store no tap either, nor say so. It has to go first.
                hearing.interrupt()
                _met_outage.clear()
            work()
    except DATABASE_OUTAGE:
        _met_outage.set()
        raise


@app.task
def sweep() -> None:
    surviving_outage(timers.queue_imminent)


@app.task
def fire(*timer_ids: int) -> None:
    surviving_outage(lambda: timers.fire(*timer_ids))
