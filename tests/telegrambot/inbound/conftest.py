import httpx
import pytest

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
