import asyncio
from contextlib import contextmanager

import httpx
import pytest

from gamecore.actions import receiving
from telegrambot.inbound import source
from telegrambot.inbound.webhook import SECRET_HEADER, Webhook
from telegrambot.runtime import web


@pytest.fixture
def call(world):
    """Calls the web part: by default its webhook, as Telegram does."""
    webhook = Webhook(world.rig.bot)
    webhook.open()
    transport = httpx.ASGITransport(web.site(webhook))
    secret = source.webhook_secret(world.telegram.token)

    def call(method="POST", path=source.WEBHOOK_PATH, headers=None, **body):
        # By a host name that Django does not know, as a proxy or a probe may.
        client = httpx.AsyncClient(transport=transport, base_url="http://web:8000")
        headers = {SECRET_HEADER: secret} if headers is None else headers
        return world.rig.call(client.request(method, path, headers=headers, **body))

    return call


@pytest.fixture
def running(world):
    """`with running(receiver):` runs its own loop, as in a real process. Gives its task."""

    async def stop(task):
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)

    async def start(receiver):
        return asyncio.create_task(receiver.run())

    @contextmanager
    def running(receiver):
        receiving.interrupt()
        task = world.rig.call(start(receiver))
        try:
            world.telegram.wait_for(lambda: task.done() or receiving.is_receiving())
            yield task
        finally:
            world.rig.call(stop(task))
            world.rig.call(world.rig.bot.delete_webhook())

    return running
