import asyncio
import io

import httpx
import pytest
from PIL import Image
from telegram import Bot

from telegrambot.emulator import Telegram, serve


class Api:
    """The Bot API over plain HTTP, to see the exact answers."""

    def __init__(self, client):
        self.client = client

    def __call__(self, method, **params):
        body = self.client.post(method, json=params).json()
        assert body["ok"], body
        return body["result"]

    def refusal(self, method, **params):
        response = self.client.post(method, json=params)
        body = response.json()
        assert (body["ok"], body["error_code"]) == (False, response.status_code), body
        return body["description"]

    def updates(self):
        """Fetch and confirm everything that waits."""
        updates = self("getUpdates")
        if updates:
            self("getUpdates", offset=max(update["update_id"] for update in updates) + 1)
        return updates


@pytest.fixture(scope="session")
def emulated():
    world = Telegram()
    with (
        serve(world) as url,
        httpx.Client(base_url=f"{url}/bot{world.token}/", trust_env=False) as client,
    ):
        yield world, url, Api(client)


@pytest.fixture
def tg(emulated):
    emulated[0].reset()
    return emulated[0]


@pytest.fixture
def api(emulated, tg):
    return emulated[2]


@pytest.fixture
def ann(tg):
    return tg.add_user("Ann", started=True)


@pytest.fixture
def bob(tg):
    return tg.add_user("밥", "ko", username="bob_k")


@pytest.fixture
def club(tg, ann, bob):
    return tg.add_group("Club", [ann, bob])


@pytest.fixture
def with_bot(emulated, tg):
    """Run a coroutine function with a real python-telegram-bot client."""

    async def run(script):
        async with Bot(tg.token, base_url=f"{emulated[1]}/bot") as bot:
            return await script(bot)

    return lambda script: asyncio.run(run(script))


@pytest.fixture(scope="session")
def picture():
    def draw(width=60, height=40, kind="PNG"):
        Image.new("RGB", (width, height), "#a3243b").save(out := io.BytesIO(), kind)
        return out.getvalue()

    return draw
