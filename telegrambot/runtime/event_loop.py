"""Starts the event loop that the bot runs on."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from telegrambot.database import postgres

Result = TypeVar("Result")


def run(work: Coroutine[Any, Any, Result]) -> Result:
    # psycopg refuses Windows's default loop. SQLite keeps it: the other holds only 512 sockets.
    make_loop = asyncio.SelectorEventLoop if postgres.in_use() else None
    with asyncio.Runner(loop_factory=make_loop) as runner:
        return runner.run(work)
