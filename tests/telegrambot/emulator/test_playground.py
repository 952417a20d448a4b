"""The playground's server side: who may reach it, what it refuses, and what it keeps."""

import asyncio
import shutil

import httpx
import pytest

from telegrambot.emulator import Telegram, playground_app


class Playground:
    def __init__(self, folder):
        self.file = folder / "world.json"
        self.telegram = Telegram()
        self.stopping = False
        self.app = playground_app(self.telegram, self.file, lambda: self.stopping)

    def request(self, method, path, client="127.0.0.1", **options):
        """In process: no socket is opened."""
        transport = httpx.ASGITransport(self.app, client=(client, 1))
        browser = httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1:8000")
        return asyncio.run(browser.request(method, path, **options))

    def act(self, action, **body):
        return self.request("POST", f"/api/{action}", json=body)

    def bot(self, method, **options):
        path = f"/telegram/bot{self.telegram.token}/{method}"
        return self.request("POST", path, **options).json()["result"]

    def view(self, **params):
        return self.request("GET", "/api/view", params=params).json()


@pytest.fixture
def play(tmp_path):
    playground = Playground(tmp_path / "first")
    playground.act("visit", language="ko")
    return playground


def test_only_the_first_visit_sets_the_table(play):
    play.act("visit", language="en")
    (host,) = play.view()["people"]
    assert (host["language"], host["admin"], host["started"]) == ("ko", True, True)
    start, added, _ = play.bot("getUpdates")
    assert start["message"]["text"] == "/start"
    assert added["my_chat_member"]["from"]["id"] == host["id"]


@pytest.mark.parametrize(
    "stranger",
    [
        {"client": "192.0.2.7"},
        {"headers": {"host": "rebound.invalid:8000"}},
        {"headers": {"origin": "http://other.invalid"}},
        {"headers": {"origin": "http://127.0.0.1:9000"}},
        {"headers": {"origin": "null"}},
        {"headers": {"sec-fetch-site": "cross-site", "sec-fetch-dest": "image"}},
        {"headers": {"x-forwarded-for": "192.0.2.7"}},
    ],
)
def test_strangers_are_refused_everywhere(play, stranger):
    for path in ("/", "/api/view", f"/telegram/bot{play.telegram.token}/getMe"):
        assert play.request("GET", path, **stranger).status_code == 403
        assert play.request("GET", path).status_code == 200


def test_bad_input_is_refused(play):
    say = {"person": play.view()["viewer"], "chat": "group", "text": "a"}
    for change in ({"text": " "}, {"text": "a" * 4097}, {"person": 1}, {"reply_to": 99}):
        assert play.act("say", **say | change).status_code == 400
    for name in (" ", "a" * 65):
        assert play.act("people", name=name, language="en").status_code == 400
    assert play.request("POST", "/api/say", content=b"{").status_code == 400
    assert play.request("POST", "/api/say", content=b" " * 70_000).status_code == 413
    assert play.request("GET", "/assets/app.py").status_code == 404
    added = [play.act("people", name="a", language="en").status_code for _ in range(24)]
    assert added == [200] * 23 + [400]


def test_a_kill_keeps_what_was_saved_and_reuses_no_id(play, tmp_path, picture):
    host = play.view()["viewer"]
    play.bot("sendPhoto", data={"chat_id": host, "caption": "card"}, files={"photo": picture()})
    play.telegram.wait_for(lambda: b"card" in play.file.read_bytes())
    shutil.copytree(play.file.parent, tmp_path / "second", ignore=shutil.ignore_patterns("*.draft"))
    # These come after the last save that the kill left behind.
    lost_message = play.act("say", person=host, chat="private", text="lost").json()["id"]
    lost_person = play.act("people", name="Lost", language="en").json()["id"]
    lost_update = play.bot("getUpdates")[-1]["update_id"]

    again = Playground(tmp_path / "second")
    card = again.view()["private"]["messages"][-1]
    assert again.request("GET", f"/photos/{card['photo']}").content == picture()
    assert again.act("say", person=host, chat="private", text="new").json()["id"] > lost_message
    assert again.bot("getUpdates")[-1]["update_id"] > lost_update
    assert again.act("people", name="New", language="en").json()["id"] > lost_person


def test_a_damaged_file_is_set_aside(tmp_path):
    (tmp_path / "world.json").write_text("{broken")
    play = Playground(tmp_path)
    play.act("visit", language="en")
    assert len(play.view()["people"]) == 1
    assert (tmp_path / "world.json.damaged").read_text() == "{broken"


def test_an_unanswered_tap_does_not_hold_up_a_server_that_is_stopping(play, monkeypatch):
    monkeypatch.setattr("telegrambot.emulator.playground.app.TAP_ANSWER_SECONDS", 10**6)
    (host,) = play.view()["people"]
    keyboard = {"inline_keyboard": [[{"text": "Go", "callback_data": "go"}]]}
    sent = play.bot(
        "sendMessage", json={"chat_id": host["id"], "text": "?", "reply_markup": keyboard}
    )
    play.stopping = True
    tap = play.act("tap", person=host["id"], chat="private", message=sent["message_id"], data="go")
    assert tap.json()["answered"] is False
