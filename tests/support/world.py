"""Drives the unchanged bot through the emulator, one step at a time.

The poller, sender and Celery worker are the real ones. Only their loops are replaced: `settle`
runs them until nothing is left to do, and `advance` moves the clock from one event to the next.
"""

import asyncio
import math
import os
import queue
import random
import time
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from unittest import mock

import time_machine
from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone
from telegram import Bot
from telegram.error import TelegramError

from gamecore import chance, tasks
from gamecore.actions import receiving
from gamecore.db.prepared import Prepared
from gamecore.models import Hearing, Match, Timer
from gamecore.site.celery import app
from gamecore.table import Table
from telegrambot.emulator import Telegram
from telegrambot.inbound import retries
from telegrambot.inbound.flood import TapRateLimits
from telegrambot.models import FailedUpdate, Outgoing
from telegrambot.outbound import next_message, outbox
from telegrambot.outbound.outbox import PAUSE_SECONDS
from telegrambot.wiring import SCREENS
from tests.support.stepping import SteppedPoller, SteppedSender

START = datetime(2027, 1, 4, 3, 0, tzinfo=UTC)  # A Monday, at noon in Seoul.
NAMES = {
    "en": ["Mina", "Joon", "Sora", "Theo", "Hana", "Owen", "Yuna", "Eli"],
    "ko": ["민준", "서연", "도윤", "하은", "지호", "수아", "예준", "하늘"],
    "ja": ["さくら", "はると", "ひなた", "ゆうま", "あおい", "みなと", "ゆい", "やまと"],
}

# Every step of every test asks these, and the ORM would take longer over them than the bot does.
_queued_timer = Prepared(lambda now: Timer.objects.filter(queued_until__gt=now)[:1])
_due_timer = Prepared(
    lambda now: Timer.objects.filter(due_at__lte=now).exclude(queued_until__gt=now)[:1]
)
_coming_timer = Prepared(lambda now: Timer.objects.filter(due_at__gt=now).order_by("due_at")[:1])
_failed_timer = Prepared(lambda: Timer.objects.filter(failures__gt=0)[:1])
_failed_update = Prepared(lambda: FailedUpdate.objects.all()[:1])
_messages = Prepared(lambda status: Outgoing.objects.filter(status=status))
_newest_match = Prepared(lambda: Match.objects.select_related("room").order_by("-pk")[:1])
_match = Prepared(lambda code: Match.objects.select_related("room").filter(code=code))

_echoes = queue.Queue()


@app.task
def echo():
    _echoes.put(True)


def empty_database():
    kept = {"auth_permission", "django_content_type"}
    with transaction.atomic(), connection.cursor() as cursor:
        for name in set(connection.introspection.django_table_names()) - kept:
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(name)}")


@dataclass
class Rig:
    telegram: Telegram
    url: str
    bot: Bot
    loop: asyncio.AbstractEventLoop

    def call(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(120)

    def wait_for_worker(self):
        """The worker takes tasks in order, so all before this one are done."""
        echo.delay()
        _echoes.get(timeout=120)


class Dice(random.Random):
    """Seeded chance. Each entry of `rigged` decides the start of the next shuffle."""

    def __init__(self):
        super().__init__(0)
        self.rigged = []

    def sample(self, population, k):
        order = super().sample(population, k)
        wanted = list(self.rigged.pop(0)) if self.rigged else []
        for item in wanted:
            order.remove(item)
        return wanted + order


class World:
    def __init__(self, rig):
        self.rig = rig
        self.telegram = rig.telegram
        self.faults = rig.telegram.faults
        self.dice = Dice()
        self.codes = random.Random()
        """For matches' codes, which choose the narrators' lines. Each test has its own."""
        self.repeat_codes()
        self.expects_errors = False
        """Otherwise a failed update or timer, or a rejected message, fails the test."""
        self._next_send = math.inf
        self._seen_pending = set()
        self._exits = ExitStack()

    def __enter__(self):
        self._clock = self._exits.enter_context(time_machine.travel(START, tick=False))
        self._exits.enter_context(mock.patch.object(chance, "secure", self.dice))
        self._exits.enter_context(mock.patch("gamecore.models.matches.secrets", self.codes))
        self._exits.enter_context(mock.patch.object(outbox, "PAUSE_SECONDS", 0))
        self.telegram.reset()
        self.restart()
        return self

    def __exit__(self, *error):
        self.rig.wait_for_worker()
        self._exits.close()

    def start_over(self):
        """An empty database and Telegram, at the same time and with the same luck as at first."""
        self.rig.wait_for_worker()
        # Chats that are served together race, and a note links to the group's latest message.
        self._exits.enter_context(mock.patch("telegrambot.outbound.sender.CONCURRENT_CHATS", 1))
        empty_database()
        self._clock.move_to(START)
        self.dice.seed(0)
        self.telegram.reset()
        self.restart()

    def restart(self, down_for=0):
        """As a new process: only the database is remembered, and the broker is empty."""
        self.poller = SteppedPoller(self.rig.bot)
        self._sender = SteppedSender(self.rig.bot, SCREENS)
        if down_for:
            self._clock.shift(down_for)
        receiving.interrupt()
        self.settle()

    def repeat_codes(self):
        """The next matches get the same codes as after the last call."""
        self.codes.seed(os.environ.get("PYTEST_CURRENT_TEST"))

    def keep_pauses(self):
        """The pauses between an ending's steps, which then need `advance` to arrive."""
        self._exits.enter_context(mock.patch.object(outbox, "PAUSE_SECONDS", PAUSE_SECONDS))

    def enforce_limits(self):
        """Telegram's rates, on both sides. Messages may then need `advance` to arrive."""
        self.telegram.limits = settings.SASIN_RATE_LIMITS = True
        self._sender = SteppedSender(self.rig.bot, SCREENS)

    # People

    def person(self, name, language="en", *, started=True):
        user = self.telegram.add_user(name, language)
        if started:
            user.start()
            self.settle()
        return user

    def friends(self, count, language="en", *, title="Friends", names=None, **group_options):
        """A group and its members, who have all pressed Start. The first is its admin."""
        known = NAMES[language]
        names = names or [known[n % 8] + (str(n) if n >= 8 else "") for n in range(count)]
        users = [self.telegram.add_user(name, language) for name in names]
        for user in users:
            user.start()
        group = self.telegram.add_group(title, users, **group_options)
        self.settle()
        return group, users

    def say(self, user, text, group=None, **options):
        """In a group, a command is addressed to the bot, as a client's menu does it."""
        command, space, rest = text.partition(" ")
        if group and command.startswith("/") and "@" not in command:
            text = f"{command}@{self.telegram.bot_username}{space}{rest}"
        message = user.say(text, group, **options)
        self.settle()
        return message

    def tap(self, user, where, label="", *, data=None):
        """Tap a message's button, or that of the newest message in a chat which has it."""
        message = where if hasattr(where, "keyboard") else where.find(button=label)
        assert message, f"No button {label!r} in:\n{self.transcript(where)}"
        tap = user.tap(message, label, data=data)
        self.settle()
        return tap

    def lobby(self, group, users, command="/new", *, computers=0, **options):
        """The first user opens a lobby, and the others join. Returns the match."""
        self.say(users[0], command, group, **options)
        match, message = self.match(), group.last
        for user in users[1:]:
            user.tap(message, data=f"join:{match.code}")
        self.settle()
        if computers:
            self.tap(users[0], message, data=f"bots:{match.code}:{computers}")
        return match

    def begin(self, group, users, command="/new", **options):
        match = self.lobby(group, users, command, **options)
        self.tap(users[0], group.last, data=f"begin:{match.code}")
        return self.match(match.code)

    # Looking

    def match(self, code=None):
        """Freshly read; by default the newest."""
        (match,) = _match.all(code) if code else _newest_match.all()
        return match

    def table(self, code=None):
        return Table(self.match(code))

    def transcript(self, chat):
        return "\n---\n".join(
            message.text + "".join(f"\n{[b.text for b in row]}" for row in message.keyboard)
            for message in chat.bot_messages
        )

    # Time

    def settle(self):
        """Let the bot do all that it can without time passing."""
        for _round in range(500):
            try:
                updates = self.rig.call(self._exchange())
            except TelegramError:
                updates = 0
            # A timer that was due when it was set has gone straight to the worker.
            if _queued_timer.one(timezone.now()):
                self.rig.wait_for_worker()
            if not self._fire_due_timers() and not updates and not self._can_send():
                break
        else:
            raise AssertionError("The bot does not come to rest")
        # Whoever waits for the bot before tapping again takes time, which this clock leaves out.
        self.poller.dispatcher.taps = TapRateLimits()
        if not self.expects_errors:
            self._check_health()

    def advance(self, seconds):
        """Let time pass, with the bot up and listening."""
        self.advance_until(lambda: False, seconds, must=False)

    def advance_until(self, condition, limit=3600, *, must=True):
        end = time.time() + limit
        self.settle()
        while not condition():
            if time.time() >= end:
                assert not must, f"It did not happen within {limit} s"
                return
            coming = _coming_timer.one(timezone.now())
            next_timer = coming.due_at.timestamp() if coming else math.inf
            target = min(end, next_timer, self._next_send) - time.time()
            self.jump(math.ceil(max(target, 0.001) * 1000) / 1000)
            self.settle()

    def jump(self, seconds):
        """Move the clock, and let nothing act on it yet."""
        self._clock.shift(seconds)
        # Stands for the polls that would have come back empty meanwhile.
        Hearing.objects.filter(interrupted=False).update(until=timezone.now())

    def step_clock(self, seconds):
        """Only the system clock moves, forward or back: no time passes and no poll comes back."""
        self._clock.shift(seconds)

    def finish_phase(self, code=None):
        """Wait for the deadline, or whatever else ends the current phase."""
        match = self.match(code)

        def over():
            now = self.match(match.code)
            return now.phase != match.phase or not now.live

        self.advance_until(over, limit=match.turn_seconds * 2 + 2 * 86400)

    async def _exchange(self):
        try:
            await retries.run_wanted(self.rig.bot, self.poller.dispatcher)
            return await self.poller.poll(0)
        finally:
            await self.poller.finish_answers()
            self._next_send = await self._sender.drain()

    def _can_send(self):
        """Whether the worker has queued something since the sender last looked."""
        before, self._seen_pending = self._seen_pending, self._pending()
        return bool(self._seen_pending - before)

    def _pending(self):
        return {(row.pk, row.revision) for row in _messages.all(Outgoing.Status.PENDING)}

    def _fire_due_timers(self):
        if not _due_timer.one(timezone.now()) or not receiving.is_receiving():
            return False
        tasks.sweep.delay()  # As beat would.
        self.rig.wait_for_worker()
        self.rig.wait_for_worker()  # For the tasks that the sweep queued.
        return True

    def _check_health(self):
        failed = _failed_update.one()
        assert failed is None, failed.traceback
        failed = _failed_timer.one()
        assert failed is None, failed.traceback
        for row in _messages.all(Outgoing.Status.FAILED):
            if "rendered" in row.error:
                # Raises, with the traceback that the log omits.
                next_message._render(row, "en", "bot", SCREENS)
            closed = any(word in row.error.lower() for word in ("forbidden", "chat", "rights"))
            assert closed, f"{row.screen}: {row.error}"
