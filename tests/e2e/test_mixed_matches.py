"""Whole matches against a real Sasin process, through a SIGKILL and a dropped connection.

Mina is at the table, Joon only in the chat, and 서연 is a guest. No page is ever reloaded.
"""

import re
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.processes import Machine
from tests.support.table_browser import DARK, faults
from tools.cluster import PATIENCE_SECONDS, wait_until
from tools.servers import free_port

pytestmark = [pytest.mark.browser, pytest.mark.timeout(900)]

SASIN = (sys.executable, "-m", "tests.support.sasin_with_loaded_dice")
# Telegram opens only HTTPS. Nothing connects to it: the pages are opened on the process's port.
SITE = "https://sasin.example.com"
PATIENCE_MS = 1000 * PATIENCE_SECONDS
_TOKEN = "import('/table/static/web/kept.js').then((kept) => kept.recall('token'))"


class Friends:
    def __init__(self, machine, new_page):
        self._new_page, port = new_page, free_port()
        self._address = f"http://127.0.0.1:{port}"
        self.sasin = machine.start("run", "--port", port, program=SASIN, SASIN_PUBLIC_URL=SITE)
        self.telegram = telegram = machine.telegram
        self.mina, self.joon, self.theo = users = [
            telegram.add_user(name) for name in ("Mina", "Joon", "Theo")
        ]
        for user in users:
            user.start()
        self.group = telegram.add_group("Friends", users)
        self.findings, self._used = [], set()

    def gather(self, game):
        """Seats Mina, Joon and the guest, in that order."""
        self.mina.say(f"/new@{self.telegram.bot_username} {game} 10m", self.group)
        self.tap(self.joon, "^join:", self.group)
        self.mina.say("/table")
        offer = self.wait_for(lambda: self.mina.find(button="Open the table"))
        launch = self.mina.open_web_app(offer, "Open the table")
        self.table = self._open(launch.address(DARK))
        press(self.table, "Invite guests")
        link = self.wait_for(lambda: self.group.find("/table/join/"))
        self.guest = self._open(re.search(rf"{SITE}\S+/", link.text)[0], locale="ko-KR")
        self.guest.get_by_label("이름").fill("서연")
        press(self.guest, "참가")
        press(self.table, "Admit")
        see(self.guest, "#seats .me", "서연")

    def tap(self, user, data, chat=None):
        """Once the chat has a new such button, and again if that was taken for a double tap."""

        def taken():
            for message in reversed((chat or user).bot_messages):
                for button in message.buttons:
                    own = user.id, button.callback_data or ""
                    if re.search(data, own[1]) and own not in self._used:
                        tap = user.tap(message, button)
                        tap.wait(PATIENCE_SECONDS)
                        if "too fast" not in (tap.text or ""):
                            self._used.add(own)
                        return own in self._used
            return False

        wait_until(taken, f"{user.name}'s button {data}")

    def kill_sasin(self):
        self.sasin.kill()
        for page in (self.table, self.guest):
            see(page, "#offline")
        self.sasin.start()
        for page in (self.table, self.guest):
            see(page, "[data-connection=live]")

    def audit(self, name):
        self.findings += faults(self.table, f"{name}-en") + faults(self.guest, f"{name}-ko")

    def finish(self, name):
        for page in (self.table, self.guest):
            see(page, "#result ul", "Mina")
        see(self.table, "#result", "You won")
        assert not self.guest.locator("#result.won").count()
        self.wait_for(lambda: self.group.find(button="Rematch"))
        self.audit(name)
        assert not self.findings
        token = self.guest.evaluate(_TOKEN)
        assert self.sasin.stop() == 0
        log = self.sasin.log.read_text()
        assert not [word for word in ("ERROR", "auth_date", token) if word in log]

    def wait_for(self, condition):
        return self.telegram.wait_for(condition, PATIENCE_SECONDS)

    def _open(self, address, **options):
        page = self._new_page(phone=True, reduced_motion="reduce", **options)
        page.set_default_timeout(PATIENCE_MS)
        page.goto(address.replace(SITE, self._address, 1))
        return page


@pytest.fixture
def friends(tmp_path, new_page):
    with Machine(tmp_path) as machine:
        yield Friends(machine, new_page)


def see(page, selector, text=""):
    page.locator(selector).filter(has_text=text, visible=True).first.wait_for()


def press(page, name):
    """Playwright waits while a new button is `aria-disabled`, as it is against double taps."""
    page.get_by_role("button", name=name).first.tap()


@contextmanager
def no_signal(page):
    page.context.set_offline(True)
    see(page, "#offline")
    yield
    page.context.set_offline(False)
    see(page, "[data-connection=live]")


def write(page, name):
    page.get_by_role("button", name=name, exact=True).tap()
    # By keyboard, since a sheet that has just risen ignores a finger for a moment.
    page.get_by_role("button", name="Write this name").press("Enter")
    see(page, "#step", "Written")


def test_death_note(friends):
    friends.gather("deathnote")
    kira, near, joon = friends.table, friends.guest, friends.joon

    def pass_in_chat(user, turn):
        friends.tap(user, f"^g:.*:{turn}:blank$")
        friends.tap(user, f"^ready:.*:{turn}:1$")

    friends.tap(friends.theo, "^join:", friends.group)
    see(kira, "#seats", "Theo")
    press(kira, "Begin")
    write(kira, "Theo")
    press(near, "패스")
    friends.tap(joon, "^g:.*:1:blank$")
    see(near, "#moves [data-tap^=ready]")
    friends.kill_sasin()

    # Nobody writes again, so the turn ends only if all three notes were kept.
    press(kira, "Ready")
    press(near, "준비")
    friends.tap(joon, "^ready:.*:1:1$")
    pass_in_chat(friends.theo, 1)
    for page in (kira, near):
        see(page, "#felt .seat.out", "Theo")
    assert not kira.locator("#toast").inner_text()  # It would cover the news.
    friends.audit("mixed-deathnote")

    with no_signal(near):
        press(near, "패스")
        see(near, "#toast.bad")
        expect(near.locator("#moves [data-tap^=ready]")).to_have_count(0)
        write(kira, "Joon")
        press(kira, "Ready")
        pass_in_chat(joon, 2)
    press(near, "패스")
    press(near, "준비")

    see(kira, "h1", "Turn 3")
    write(kira, "서연")
    press(kira, "Ready")
    see(near, "h1", "3턴")
    press(near, "패스")
    press(near, "준비")
    friends.finish("mixed-deathnote-end")


def test_the_phantom(friends):
    friends.gather("phantom")
    table, guest, joon = friends.table, friends.guest, friends.joon

    def move(page, data, choice=None):
        page.locator(f"#hand [data-tap$='{data}']").wait_for(state="attached")
        if choice:
            page.locator(f"button[data-choose$='{choice}']").tap()
        with page.expect_response("**/act") as answer:
            page.locator(f"#hand [data-tap$='{data}']").tap()
        assert answer.value.ok

    def point():
        """The last to play points first."""
        move(guest, ":guess:1", "=1")
        friends.tap(joon, ":guess:0$")
        move(table, ":guess:0", "=0")

    for target in (15, 20, 5):
        table.locator(f"[data-tap$=':target:{target}']").tap()
    see(table, "[data-tap$=':target:10']")
    press(table, "Begin")
    move(table, ":discard:2", "-2")
    friends.tap(joon, ":discard:2$")
    move(guest, ":discard:2", "-2")
    move(table, ":play:0:yellow")
    see(guest, "#baize .back .yellow")
    friends.kill_sasin()

    friends.tap(joon, ":play:0:red$")
    move(guest, ":play:0:red")
    friends.audit("mixed-phantom")
    point()
    for page in (table, guest):
        see(page, "#reveal .deduced", "Mina")
        page.locator("#close-reveal").press("Enter")
    table.wait_for_timeout(500)  # The hand ignores a finger for a moment after the reveal closes.

    move(table, ":play:0:blue")
    see(guest, "#baize .back .blue")
    with no_signal(guest):
        friends.tap(joon, ":play:0:blue$")
    move(guest, ":play:0:red")
    point()
    friends.finish("mixed-phantom-end")
