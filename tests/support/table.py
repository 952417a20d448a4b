"""Opens the live table in a `world` test, as a browser would: the `tables` fixture.

A commit waits until every open table is drawn, so that what a stream carries depends on no timing.
"""

import asyncio
import hmac
import html
import json
import re
import threading
import time
from contextlib import ExitStack
from urllib.parse import urlencode

import httpx
import pytest
from django.db import connections
from starlette.routing import Mount, Router

from gamecore import changes
from telegrambot.inbound.flood import RateLimit
from telegrambot.runtime.request_limits import with_body_limit
from telegrambot.web.app import TableApp
from telegrambot.web.limits import RequestLimits
from telegrambot.web.streams import STREAMS, TABLES_THREAD

ADDRESS = "192.0.2.1"


def init_data(token, user, *, age=0, **fields):
    """As Telegram signs it for an emulator's user."""
    person = {"id": user.id, "first_name": user.name, "language_code": user.language}
    fields = {"auth_date": int(time.time() - age), "user": json.dumps(person), **fields}
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode({**fields, "hash": hmac.digest(key, lines.encode(), "sha256").hex()})


def _buttons_in(page):
    found = re.findall(r'<button[^>]* data-tap="([^"]*)"[^>]*>(.*?)</button>', page)
    return {data: html.unescape(label) for data, label in found}


class OpenTable:
    """One page's stream, and its taps."""

    def __init__(self, tables, code, authorization, address):
        self._tables, self.code = tables, code
        self.authorization, self.address = authorization, address
        self.status = None
        self.received = []
        """Each piece of the response, with the time at which it came. Heartbeats are left out."""
        self.answers = []
        self._complete = False

    @property
    def open(self):
        """As the browser sees it. The server's task cleans up for a while after the response."""
        self._tables.sync()
        return not (self._complete or self._task.done())

    @property
    def html(self):
        """The latest page."""
        self._tables.sync()
        return re.sub(r"(?m)^(event: .*\n|data: )", "", self.received[-1][1])

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    @property
    def buttons(self):
        """Each button's tap, with its label. Those of the menu are left out."""
        return _buttons_in(re.sub(r'(?s)<dialog[^>]* id="menu".*?</dialog>', "", self.html))

    def press(self, label="", *, ending=""):
        """The first button that has this in its label, and whose tap ends like this."""
        buttons = _buttons_in(self.html)
        found = [data for data in buttons if label in buttons[data] and data.endswith(ending)]
        assert found, f"No button {label!r} {ending!r} among {buttons}"
        return self.post(found[0])

    def post(self, tap):
        """The response, which is also added to `answers`."""
        path, headers = f"{self.code}/act", {"Authorization": self.authorization}
        response = self._tables.request("POST", path, json={"tap": tap}, headers=headers)
        self.answers.append((time.time(), response.status_code, response.text))
        self._tables.world.settle()
        return response

    def close(self):
        self._tables.world.rig.call(self._close())

    async def _close(self):
        self._gone.set()
        await self._task

    async def _start(self):
        self._gone, started = asyncio.Event(), asyncio.Event()
        unread = [{"type": "http.request"}]

        async def receive():
            if unread:
                return unread.pop()
            await self._gone.wait()
            return {"type": "http.disconnect"}

        async def send(message):
            self.status = message.get("status", self.status)
            self._complete = "body" in message and not message.get("more_body")
            if message.get("body", b"").strip(b":\n"):
                self.received.append((time.time(), message["body"].decode()))
                started.set()

        scope = {
            "type": "http",
            "method": "GET",
            "path": f"/table/{self.code}/stream",
            "query_string": b"",
            "headers": [(b"authorization", self.authorization.encode())],
            "client": (self.address, 1),
        }
        self._task = asyncio.create_task(self._tables.site(scope, receive, send))
        self._task.add_done_callback(lambda task: started.set())
        await started.wait()


class Tables:
    def __init__(self, world):
        self.world = world
        self.app = TableApp(world.rig.bot)
        self.site = with_body_limit(Router([Mount("/table", self.app)]))
        self.keeps_limits = False
        """The clock stands still, so by default each request starts with fresh rates."""
        self._opened = []
        self._loop_thread = world.rig.call(_current_thread())

    def credential(self, user, **options):
        return f"tma {init_data(self.world.telegram.token, user, **options)}"

    def open(self, who, code=None, *, address=ADDRESS):
        """`who` is an emulator's user, or a whole `Authorization` header."""
        header = who if isinstance(who, str) else self.credential(who)
        table = OpenTable(self, code or self.world.match().code, header, address)
        self._rest()
        self.world.rig.call(table._start())
        self._opened.append(table)
        return table

    def request(self, method, path, **options):
        """`path` is what follows /table/."""

        async def call():
            transport = httpx.ASGITransport(self.site, client=(ADDRESS, 1))
            async with httpx.AsyncClient(transport=transport, base_url="http://sasin") as client:
                return await client.request(method, f"/table/{path}", **options)

        self._rest()
        return self.world.rig.call(call())

    def sync(self, match_id=None):
        if threading.current_thread() is not self._loop_thread:
            self.world.rig.call(_drawn_and_sent(match_id))

    def close_all(self):
        """Call it before `world.start_over`."""
        while self._opened:
            self._opened.pop().close()

    def _rest(self):
        if not self.keeps_limits:
            self.app.limits = RequestLimits()


async def _current_thread():
    return threading.current_thread()


async def _drawn_and_sent(match_id):
    if match_id:
        STREAMS.wake(match_id)
    await STREAMS.until_drawn()
    for _step in range(10):
        await asyncio.sleep(0)


def observe_tables(tables, scenario, *arguments):
    """Run `scenario(world, tables, *arguments)` in a fresh world. It returns the open tables.

    The result is all that each was sent, with the times.
    """
    tables.close_all()
    tables.world.start_over()
    tables.world.repeat_codes()
    opened = scenario(tables.world, tables, *arguments)
    tables.sync()
    return [(list(table.received), list(table.answers)) for table in opened]


@pytest.fixture
def tables(world, settings, monkeypatch):
    settings.TELEGRAM_BOT_TOKEN = world.telegram.token
    tables, jump = Tables(world), world.jump

    def jump_and_stay(seconds):
        jump(seconds)
        for match_id in list(STREAMS._by_match):
            world.rig.call(STREAMS.renew_presence(match_id))

    # Presence is renewed by the world's clock, instead of the real one.
    monkeypatch.setattr(world, "jump", jump_and_stay)
    monkeypatch.setattr("telegrambot.web.streams.RENEW_SECONDS", 10**9)
    monkeypatch.setattr("telegrambot.web.acting._recorded_refusals", RateLimit(20, 10))
    with ExitStack() as stack:
        stack.callback(lambda: TABLES_THREAD.submit(connections.close_all).result())
        stack.callback(tables.close_all)
        stack.enter_context(changes.listening(tables.sync))
        yield tables
