"""Celery's tasks: thin calls into actions."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from gamecore.actions import batch_jobs, receiving, timer_handlers, timers
from gamecore.actions.hosting import presence
from gamecore.db.transaction import DATABASE_OUTAGE, REST_SECONDS, reconnecting
from gamecore.site import disk
from gamecore.site.celery import BACKLOG_SECONDS, app

logger = logging.getLogger(__name__)

_met_outage = threading.Event()


def surviving_outage(work: Callable[[], None]) -> None:
    """Try twice, then give up if the database is down. A later sweep finds the work again."""
    with suppress(*DATABASE_OUTAGE):
        return _attempt(work)
    try:
        # The database may be back already, with only this thread's connection dead.
        _attempt(work)
    except DATABASE_OUTAGE as error:
        logger.warning("A task waits for the database (%s)", disk.cause_of(error))


def _attempt(work: Callable[[], None]) -> None:
    try:
        with reconnecting():
            if _met_outage.is_set():
                # No tap could be stored either, so timers wait until the receiver reports again.
                receiving.interrupt()
                _met_outage.clear()
            work()
    except DATABASE_OUTAGE:
        _met_outage.set()
        raise


@app.task
def sweep() -> None:
    surviving_outage(timers.queue_imminent)
    surviving_outage(presence.end_lapsed)


@app.task
def fire(*timer_ids: int) -> None:
    surviving_outage(lambda: timer_handlers.fire(*timer_ids))


@app.task
def work_off_backlog(round_began: float | None = None) -> None:
    """One batch. The next is a task of its own, so that deadlines get their turn in between."""
    began = time.time() if round_began is None else round_began

    def work() -> None:
        # A round ends when beat starts the next, or they would pile up.
        if batch_jobs.do_one_batch() and 0 <= time.time() - began < BACKLOG_SECONDS:
            work_off_backlog.apply_async((began,), countdown=REST_SECONDS)

    surviving_outage(work)
