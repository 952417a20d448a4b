"""Runs the failed updates again that an operator has asked for."""

import asyncio
from contextlib import suppress
from typing import Any

from telegram import Bot

from gamecore.db.transaction import DATABASE_OUTAGE, writing
from telegrambot.database.threads import in_database
from telegrambot.inbound.dispatcher import Dispatcher
from telegrambot.inbound.parsing import read_update
from telegrambot.models import FailedUpdate, ReceivedUpdate

AT_A_TIME = 20
LOOK_SECONDS = 2


async def keep_running(bot: Bot, dispatcher: Dispatcher) -> None:
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        with suppress(*DATABASE_OUTAGE):
            await run_wanted(bot, dispatcher)


async def run_wanted(bot: Bot, dispatcher: Dispatcher) -> None:
    for failed_id, payload in await in_database(_release_wanted):
        if update := await read_update(payload, bot):
            await dispatcher.commit(update)
        await in_database(_discard, failed_id)


def _release_wanted() -> list[tuple[int, dict[str, Any]]]:
    wanted = list(FailedUpdate.objects.filter(retry_wanted=True).order_by("pk")[:AT_A_TIME])
    for failed in wanted:
        with writing():
            # Only the claim that the failure left: a later one means that a retry got through.
            claims = ReceivedUpdate.objects.filter(received_at__lte=failed.failed_at)
            claims.filter(pk=failed.update_id).delete()
    return [(failed.pk, failed.payload) for failed in wanted]


def _discard(failed_id: int) -> None:
    with writing():
        FailedUpdate.objects.filter(pk=failed_id).delete()
