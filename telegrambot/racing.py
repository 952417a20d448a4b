"""Runs coroutines side by side until the first one ends."""

import asyncio
from collections.abc import Coroutine
from typing import Any


async def race(*jobs: Coroutine[Any, Any, object]) -> None:
    """Run these until one returns or raises, and wait for the others to be cancelled."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _running = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        await _cancel(tasks)
    for task in done:
        task.result()


async def _cancel(tasks: list[asyncio.Task[object]]) -> None:
    # An HTTP client can swallow a cancellation, so it is repeated after a sender's time to finish.
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=3.5)
    await asyncio.gather(*tasks, return_exceptions=True)
