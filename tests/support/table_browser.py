"""The live table in Chromium, opened as a phone's Telegram opens it."""

import json
import os
import socket
from contextlib import AsyncExitStack
from pathlib import Path
from urllib.parse import quote, urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe

from telegrambot.runtime import web
from tests.support.table import init_data

DARK = {"bg_color": "#1c1c1d", "secondary_bg_color": "#000000"}
_NATIVE_CLIENT = """
window.posted = [];
window.TelegramWebviewProxy = { postEvent: (type, data) => posted.push([type, JSON.parse(data)]) };
"""


class TableServer:
    """The real server for `tables`. After `stop`, it can start again at the same address."""

    def __init__(self, tables):
        self._tables, self._port = tables, 0

    def start(self):
        listener = socket.create_server(("127.0.0.1", self._port))
        self._port, self._stack = listener.getsockname()[1], AsyncExitStack()
        serving = web.serving(self._tables.site, listener)
        self._tables.world.rig.call(self._stack.enter_async_context(serving))
        self.address = f"http://127.0.0.1:{self._port}"

    def stop(self):
        self._tables.world.rig.call(self._stack.aclose())

    def visit(self, page, user, *, theme=None, by_link=False):
        """The newest match. What the page tells Telegram is kept in its `posted`."""
        world = self._tables.world
        code = world.match().code
        fields = {"start_param": code} if by_link else {}
        launch = {"tgWebAppData": init_data(world.telegram.token, user, **fields)}
        launch["tgWebAppThemeParams"] = json.dumps(theme or {})
        page.add_init_script(_NATIVE_CLIENT)
        path = "" if by_link else f"{code}/"
        page.goto(f"{self.address}/table/{path}#{urlencode(launch, quote_via=quote)}")
        page.locator("#page:not([data-state=connecting])").wait_for()
        return page


def faults(page, name):
    """Serious findings of axe. With SASIN_TEST_SCREENSHOTS set to a folder, the page goes there."""
    page.evaluate("document.getAnimations().forEach((animation) => animation.cancel())")
    if folder := os.environ.get("SASIN_TEST_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"table-{name}.png")
    found = [
        f"{name}: {violation['id']} at {violation['nodes'][0]['html'][:150]}"
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append(f"{name}: wider than the screen")
    return found


@pytest.fixture
def server(tables):
    server = TableServer(tables)
    server.start()
    yield server
    server.stop()
