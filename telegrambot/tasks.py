"""Celery's housekeeping tasks."""

from gamecore.site.celery import app
from gamecore.tasks import surviving_outage
from telegrambot.operations import pruning, pulses


@app.task
def pulse() -> None:
    surviving_outage(lambda: pulses.record([pulses.CLOCK]))


@app.task
def prune() -> None:
    surviving_outage(pruning.prune)
