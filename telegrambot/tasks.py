"""Celery's housekeeping tasks."""

from gamecore.site.celery import app
from gamecore.tasks import surviving_outage
from telegrambot.operations import broadcasts, pruning, pulses
from telegrambot.operations.backups import background


@app.task
def pulse() -> None:
    surviving_outage(lambda: pulses.record([pulses.CLOCK]))


@app.task
def send_broadcasts() -> None:
    surviving_outage(broadcasts.carry_on)


@app.task
def prune() -> None:
    surviving_outage(pruning.prune)


@app.task
def back_up() -> None:
    surviving_outage(background.SUPERVISOR.look)
