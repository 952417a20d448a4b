"""Celery's tasks: thin calls into actions."""

import logging
from collections.abc import Callable
from contextlib import suppress

from gamecore.actions import timers
from gamecore.actions.transaction import DATABASE_OUTAGE, reconnecting
from gamecore.site.celery import app

logger = logging.getLogger(__name__)


def surviving_outage(work: Callable[[], None]) -> None:
    """For work that may be repeated, and that a later sweep finds if it cannot be done now."""
    with suppress(*DATABASE_OUTAGE), reconnecting():
        return work()
    try:
        # The database may be back already, with only this thread's connection dead.
        with reconnecting():
            work()
    except DATABASE_OUTAGE as error:
        logger.warning("A task waits for the database (%s)", type(error).__name__)


@app.task
def sweep() -> None:
    surviving_outage(timers.queue_imminent)


@app.task
def fire(timer_id: int) -> None:
    surviving_outage(lambda: timers.fire(timer_id))
