"""Wake coroutines from any thread."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress


class Signal:
    def __init__(self) -> None:
        self.listeners: set[Callable[[], None]] = set()

    def fire(self) -> None:
        for listener in tuple(self.listeners):
            listener()

    @contextmanager
    def subscribe(self) -> Iterator[asyncio.Event]:
        """An event on the running loop that each `fire` sets."""
        loop, event = asyncio.get_running_loop(), asyncio.Event()

        def wake() -> None:
            with suppress(RuntimeError):  # the loop has just closed
                loop.call_soon_threadsafe(event.set)

        self.listeners.add(wake)
        try:
            yield event
        finally:
            self.listeners.discard(wake)


async def wait(event: asyncio.Event, seconds: float | None) -> bool:
    """Whether the event was set in time. Clears it for the next wait."""
    try:
        async with asyncio.timeout(seconds):
            await event.wait()
    except TimeoutError:
        return False
    event.clear()
    return True
