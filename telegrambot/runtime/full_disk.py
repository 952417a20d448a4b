"""A start on a full disk waits for room, and meanwhile tells every web request why."""

import asyncio
import logging
import socket

from django.db import connection
from starlette.responses import JSONResponse

from telegrambot.operations import health, startup
from telegrambot.runtime import web
from telegrambot.runtime.commands import run_async

logger = logging.getLogger(__name__)

LOOK_AGAIN_SECONDS = 1


def prepare_database(listener: socket.socket) -> None:
    """As `startup.prepare_database`. Any fault but a full disk stops it."""
    if problem := _try_to_prepare():
        logger.warning("%s Waiting for it.", problem)
        run_async(_wait_for_room(listener))


async def _wait_for_room(listener: socket.socket) -> None:
    # The server closes the socket that it is given.
    async with web.serving(JSONResponse(health.DISK_FULL, 503), listener.dup()):
        while await asyncio.to_thread(_try_to_prepare):
            await asyncio.sleep(LOOK_AGAIN_SECONDS)


def _try_to_prepare() -> startup.DatabaseDown | None:
    try:
        startup.prepare_database()
    except startup.DatabaseDown as problem:
        if not problem.disk_full:
            raise
        return problem
    finally:
        connection.close()
    return None
