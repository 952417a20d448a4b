"""The real poller and sender, with single steps in place of their endless loops."""

import asyncio

from telegrambot.inbound.poller import Poller
from telegrambot.outbound.sender import Sender


class SteppedPoller(Poller):
    async def finish_answers(self):
        await asyncio.gather(*self._answers)


class SteppedSender(Sender):
    async def drain(self):
        """Send all that can go right now, and return when more can (infinity if nothing waits)."""
        with self._listening():
            self._end_all_waits()
            await self._scan()
            while True:
                next_at = self._start_deliveries()
                if not self._busy:
                    return next_at - self._clock.stepped_back
                await asyncio.wait(self._busy.values(), return_when=asyncio.FIRST_COMPLETED)

    def _end_all_waits(self):
        """Their order stays, or a chat that is held back would take the first turn every time."""
        for chat_id, wait in self._waiting._waits.items():
            self._waiting.add(chat_id, wait.priority, 0.0, wait.since)
