"""Celery's tasks: thin calls into actions."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from gamecore.actions import timers
from gamecore.actions.transaction import DATABASE_OUTAGE, reconnecting
from gamecore.site.celery import app

logger = logging.getLogger(__name__)


@contextmanager
def surviving_outage() -> Iterator[None]:
    """A task's work is a row that a later sweep finds, so one line is all that an outage needs."""
    try:
        with reconnecting():
            yield
    except DATABASE_OUTAGE as error:
        logger.warning("A task waits for the database (%s)", type(error).__name__)


@app.task
def sweep() -> None:
    with surviving_outage():
        timers.queue_imminent()


@app.task
def fire(timer_id: int) -> None:
    with surviving_outage():
        timers.fire(timer_id)
