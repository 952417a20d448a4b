"""Celery's tasks: thin calls into actions."""

from gamecore.actions import timers
from gamecore.actions.transaction import reconnecting
from gamecore.site.celery import app


@app.task
def sweep() -> None:
    with reconnecting():
        timers.queue_imminent()


@app.task
def fire(timer_id: int) -> None:
    with reconnecting():
        timers.fire(timer_id)
