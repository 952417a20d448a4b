"""The live check in this process, against the emulator."""

import inspect
import io
import os
import queue
import re
import threading
from contextlib import suppress
from unittest import mock

import pytest
from django.core.management import CommandError
from telegram.error import BadRequest

from telegrambot.emulator import Telegram, serve
from telegrambot.emulator.records import Webhook
from telegrambot.operations import startup
from telegrambot.operations.live_check import inbox, run, session, terminal
from telegrambot.operations.live_check.report import Report
from telegrambot.operations.live_check.steps import STEPS, errors
from telegrambot.outbound import failures
from tests.support.live_check import Operator


class Desk(io.StringIO):
    """The screen, at which the operator answers each prompt from a thread of their own."""

    def __init__(self, operator):
        super().__init__()
        self.operator, self.mistakes = operator, []
        self._prompts, self._read = queue.Queue(), 0

    def write(self, text):
        length = super().write(text)
        if text == "> ":
            self._prompts.put(self.getvalue()[self._read :])
            self._read = self.tell()
        return length

    def check(self):
        reading, writing = os.pipe()
        typist = threading.Thread(target=self._answer, args=[writing])
        typist.start()
        with io.FileIO(reading) as keyboard:
            try:
                run.run(terminal.Terminal(keyboard, self), report := Report())
            finally:
                self._prompts.put(None)
                typist.join()
        assert self.mistakes == []
        return report

    def _answer(self, descriptor):
        with io.FileIO(descriptor, "w") as keys, suppress(EOFError):
            try:
                for shown in iter(self._prompts.get, None):
                    if (typed := self.operator.answer(shown)) is not None:
                        keys.write(f"{typed}\n".encode())
            except (AssertionError, LookupError, ValueError, TimeoutError) as error:
                self.mistakes.append(error)


@pytest.fixture
def telegram(settings, tmp_path, monkeypatch):
    """With no `db` fixture, so that a query would fail the test."""
    monkeypatch.setattr(run, "LISTEN_SECONDS", 0)
    monkeypatch.setattr(inbox, "PAUSE_SECONDS", 0.01)
    monkeypatch.setattr(terminal, "GLANCE_SECONDS", 0.002)
    monkeypatch.setattr(terminal, "ANSWER_SECONDS", 30)
    monkeypatch.setattr(session, "STRAGGLER_SECONDS", 0.5)
    monkeypatch.setattr(errors, "LATE_SECONDS", 0)
    with serve(telegram := Telegram()) as url:
        settings.SASIN_PLAYGROUND, settings.SASIN_DATA_DIR = False, tmp_path
        settings.TELEGRAM_BOT_TOKEN, settings.TELEGRAM_API_URL = telegram.token, url
        yield telegram


@pytest.fixture
def operator(telegram):
    return Operator(telegram)


def with_verdict(report, *verdicts):
    return {f.subject: f.detail for f in report.findings if f.verdict in verdicts}


def end_of_input():
    raise EOFError


def test_the_emulator_is_what_sasin_assumes_and_nothing_is_left_behind(telegram, operator):
    report = Desk(operator).check()

    assert with_verdict(report, "DIFFERS", "FAILED", "skipped") == {}
    assert report.count("ok") >= 28
    assert with_verdict(report, "seen")["The list of admins has an anonymous one"] == "no"
    chats = operator.user, operator.group, telegram.group(operator.group.old_id)
    assert [message for chat in chats for message in chat.bot_messages] == []
    assert telegram.pending_updates == 0
    assert "App: Android" in report.text()


def test_it_looks_for_the_same_words_as_the_sender(operator):
    with mock.patch.object(errors, "saying", wraps=errors.saying) as saying:
        Desk(operator).check()
    phrases = {phrase for call in saying.call_args_list for phrase in call.args}
    source = inspect.getsource(failures)
    assert len(phrases) >= 10
    assert [phrase for phrase in phrases if f'"{phrase}"' not in source] == []


def test_differences_are_reported_without_anything_personal(telegram, operator):
    user, group = operator.user, operator.group
    telling = (
        f"Bad Request: MINA 김 (@mina_kim, {user.id}) froze {telegram.token} in chat {group.id}"
    )
    telegram.faults.error(400, telling, method="editMessageText", times=1)
    telegram.faults.error(400, "Bad Request: secret club is full", method="getChatMember", times=1)
    telegram.faults.error(400, method="getChatAdministrators", times=1)
    operator.instead = {"open the private chat": "y", "three colours": "n"}
    report = Desk(operator).check()

    assert with_verdict(report, "DIFFERS") == {
        "An edit that changes nothing": "BadRequest: * * (@*, *) froze <token> in chat *",
        "Buttons show their styles": "",
        "An answer with text does not open its link": "",
        "The list of admins has the owner": "",
    }
    assert with_verdict(report, "FAILED") == {"Privacy mode": "BadRequest: * is full"}
    personal = rf"mina|김|club|sasin_bot|hello|127\.0|\d{{5}}|{telegram.token.partition(':')[2]}"
    assert re.findall(personal, report.text(), re.I) == []


def test_a_telegram_that_accepts_what_it_should_refuse(telegram, operator, monkeypatch):
    monkeypatch.setattr("telegrambot.emulator.links.is_valid", lambda url: True)
    operator.instead = {"second line hidden": "q"}
    report = Desk(operator).check()
    assert with_verdict(report, "DIFFERS") == {
        "A button's link with no dot": "Telegram accepted it"
    }
    assert operator.user.bot_messages == []


def test_a_short_name_does_not_garble_an_error():
    (report := Report()).hide("e", "t", "Al")
    error = BadRequest("message can't be edited by Al: always see http://host.example/a")
    assert report.describe(error) == "BadRequest: message can't be edited by *: always see *"


@pytest.mark.parametrize("typed", ["", None], ids=["enter", "silence"])
def test_everything_can_be_skipped_or_left_to_its_time_limit(operator, monkeypatch, typed):
    if typed is None:
        monkeypatch.setattr(terminal, "ANSWER_SECONDS", 0.05)
    operator.instead = {"": typed}
    report = Desk(operator).check()
    assert [(f.verdict, f.subject) for f in report.findings] == [
        ("skipped", title) for title in STEPS
    ]


def test_a_skipped_question_or_a_wrong_key_costs_no_other_finding(telegram):
    operator = Operator(telegram, supergroup=True)
    operator.instead = {
        "not one of the answers": "ㅛ",
        "second line hidden": "maybe",
        "how long is left": "",
        "Do you own": "q",
    }
    report = Desk(operator).check()
    assert {"A spoiler hides text", "Buttons show their styles"} <= set(with_verdict(report, "ok"))
    assert list(with_verdict(report, "skipped"))[:2] == [
        "tg-time shows a countdown",
        "Becoming a supergroup",
    ]
    assert report.text().endswith("Stopped early: the operator quit.")


def test_the_end_of_input_stops_it_and_its_messages_go(operator):
    operator.instead = {"three colours": end_of_input}
    report = Desk(operator).check()
    assert report.stopped == "the input ended"
    assert "A spoiler hides text" in with_verdict(report, "ok")
    assert operator.user.bot_messages == []


def test_players_updates_are_left_for_sasin(telegram, operator):
    player = telegram.add_user("Joon")
    player.say("/me")
    operator.instead = {
        "waiting for Sasin: 1.": "y",
        "Which Telegram app": lambda: player.start("check00000000") and "1",
        "second line hidden": lambda: operator.user.say("/stats") and "q",
    }
    report = (desk := Desk(operator)).check()

    waiting = [pending.update["message"]["text"] for pending in telegram.updates.waiting()]
    assert [text for text in waiting if not text.startswith("/start")] == ["/me", "/stats"]
    assert len(waiting) == 4 and player.bot_messages == []
    assert "An unknown chat" in with_verdict(report, "ok")
    assert "left for Sasin: " in desk.getvalue()


def test_it_stops_rather_than_make_room_among_players_updates(telegram, operator):
    player = telegram.add_user("Joon")
    operator.instead = {
        "Which Telegram app": lambda: [player.say("/me") for _ in range(120)] and None
    }
    assert "updates are waiting" in Desk(operator).check().stopped
    assert telegram.pending_updates == 120


@pytest.mark.secrecy
def test_an_update_that_cannot_be_read_is_neither_logged_nor_taken(telegram, operator, caplog):
    def send_nonsense():
        with telegram.changing():
            telegram.updates.push("message", {"text": "my secret"}, "lane")
        return "1"

    operator.instead = {"Which Telegram app": send_nonsense, "second line hidden": "q"}
    assert "An unknown chat" in with_verdict(Desk(operator).check(), "ok")
    assert telegram.pending_updates == 2 and "my secret" not in caplog.text


def test_it_stops_if_another_program_begins_to_poll(telegram, operator):
    def conflict():
        telegram.faults.error(409, method="getUpdates")

    operator.instead = {"second line hidden": conflict}
    assert Desk(operator).check().stopped.startswith("another program")
    assert operator.user.bot_messages == []


def refusal(operator):
    waiting = operator.telegram.pending_updates
    with pytest.raises(CommandError) as refused:
        Desk(operator).check()
    assert operator.telegram.pending_updates == waiting
    assert not operator.telegram.calls("sendMessage", "deleteWebhook")
    (line,) = str(refused.value).splitlines()
    return line


def test_it_refuses_in_one_line_when_it_would_disturb_or_cannot_work(telegram, operator, settings):
    with startup.lock_data_dir():
        assert "Sasin is running" in refusal(operator)
    with telegram.faults.error(409, method="getUpdates"):
        assert "another program is running" in refusal(operator)
    with telegram.faults.error(502):
        assert "Cannot reach" in refusal(operator)

    operator.user.say("/me")
    for typed in ("n", "", end_of_input):
        operator.instead = {"Go on?": typed}
        assert "untouched" in refusal(operator)
    for _more in range(run.MAX_WAITING):
        operator.user.say("/me")
    assert "Over 50 updates" in refusal(operator)

    telegram.updates.drop_all()
    telegram.state.webhook = Webhook(settings.TELEGRAM_API_URL)
    assert "has a webhook" in refusal(operator)
    settings.TELEGRAM_BOT_TOKEN = "1:wrong"
    assert "@BotFather" in refusal(operator)
    settings.SASIN_PLAYGROUND = True
    assert "Set TELEGRAM_BOT_TOKEN" in refusal(operator)
