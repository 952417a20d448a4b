"""The state that the bot's calls and people's acts share, and how changes reach the bot."""

import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from . import wire
from .faults import Faults
from .limits import RateLimits
from .photos import Photo
from .records import Call, Chat, Json, Member, Message, Person, State, Tap
from .signals import Signal
from .updates import Updates

TAP_ANSWER_SECONDS = 15


class World:
    """Read it under `lock`, and change it inside `changing()`."""

    def __init__(
        self, token: str, bot: Person, *, limits: bool, privacy: bool, call_log: int | None
    ) -> None:
        self.token = token
        self.bot = bot
        self.limits = limits
        self.privacy = privacy
        self.all_language_codes = False
        self.main_web_app: str | None = None
        """The page of the bot's main Mini App, as it is set in BotFather."""
        self.test_server = False
        """As on Telegram's test servers, a Mini App then needs no HTTPS."""
        self.lock = threading.RLock()
        self.changed = Signal()
        self.updates_changed = Signal()
        self.faults = Faults()
        self.call_log: deque[Call] = deque(maxlen=call_log)
        self.version = 0
        self.load(State(), {})

    def load(self, state: State, photos: dict[str, Photo]) -> None:
        with self.changing():
            for person in (self.bot, wire.ANONYMOUS_ADMIN, wire.CHANNEL, wire.OTHER_BOT):
                state.people[person.id] = person
            self.state = state
            self.photos = photos
            self.updates = Updates(state, self.faults, self.updates_changed)
            self.rates = RateLimits()
            self.open_taps: dict[str, Tap] = {}
        self.updates_changed.fire()

    @contextmanager
    def changing(self) -> Iterator[None]:
        with self.lock:
            yield
            self.version += 1
        self.changed.fire()

    def next_serial(self) -> int:
        self.state.last_serial += 1
        return self.state.last_serial

    def add_chat(self, title: str, supergroup: bool, forum: bool = False) -> Chat:
        if supergroup or forum:
            chat = Chat(-1_002_000_000_000 - self.next_serial(), "supergroup", title, forum)
        else:
            chat = Chat(-4_000_000_000 - self.next_serial(), "group", title)
        self.state.chats[chat.id] = chat
        return chat

    def render(self, message: Message, nested: bool = False) -> Json:
        return wire.message(self.state, self.photos, message, nested)

    def post(self, chat: Chat, sender_id: int, **content: Any) -> Message:
        chat.last_message_id += 1
        from_bot = sender_id == self.bot.id and "service" not in content
        message = Message(
            chat.last_message_id, chat.id, sender_id, time.time(), from_bot, **content
        )
        chat.messages[message.id] = message
        chat.bot_spoke_last |= from_bot
        return message

    def erase(self, chat: Chat, message_id: int) -> None:
        chat.messages.pop(message_id, None)
        if message_id in chat.pinned:
            chat.pinned.remove(message_id)

    def deliver(self, message: Message, kind: str = "message", *, first: bool = False) -> None:
        """A message in a group, and a person's `first` in private, have no language code."""
        if self._reaches_bot(message):
            shown, in_group = self.render(message), message.chat_id != message.sender_id
            if (first or in_group) and not self.all_language_codes:
                shown["from"].pop("language_code", None)
            self.updates.push(kind, shown, f"chat {message.chat_id}")

    def announce(
        self, chat: Chat, actor_id: int, topic: int | None = None, **service: Any
    ) -> Message:
        message = self.post(chat, actor_id, service=service, topic=topic)
        self.deliver(message)
        return message

    def set_member(self, chat: Chat, user_id: int, new: Member, actor_id: int) -> None:
        """Change a membership, with the updates and service message that Telegram sends."""
        old, person = chat.member(user_id), self.state.people[user_id]
        if user_id == self.bot.id:
            self.report_member("my_chat_member", chat, person, old, new, actor_id)
        elif chat.member(self.bot.id).admin:
            self.report_member("chat_member", chat, person, old, new, actor_id)
        if old.present and not new.present:
            self.announce(chat, actor_id, left_chat_member=wire.user(person))
        chat.members[user_id] = new
        if new.present and not old.present:
            self.announce(chat, actor_id, new_chat_members=[wire.user(person)])

    def report_member(
        self, kind: str, chat: Chat, person: Person, old: Member, new: Member, actor_id: int
    ) -> None:
        if old == new:
            return
        change = {
            "chat": wire.chat(self.state, chat),
            "from": wire.user(self.state.people[actor_id]),
            "date": int(time.time()),
            "old_chat_member": wire.member(person, old),
            "new_chat_member": wire.member(person, new),
        }
        self.updates.push(kind, change, f"{kind} {chat.id}")

    def tap(self, person: Person, message: Message, data: str) -> Tap:
        now, chat = time.time(), self.state.chats[message.chat_id]
        while self.open_taps:
            oldest = next(iter(self.open_taps.values()))
            if now - oldest.time <= TAP_ANSWER_SECONDS:
                break
            del self.open_taps[oldest.id]
        self.state.last_tap_id += 1
        tap = Tap(str(4_000_000_000_000_000_000 + self.state.last_tap_id), now)
        self.open_taps[tap.id] = tap
        if current := chat.messages.get(message.id):
            shown = self.render(current)
        else:
            shown = {"chat": wire.chat(self.state, chat), "message_id": message.id, "date": 0}
        query = {
            "id": tap.id,
            "from": wire.user(person),
            "message": shown,
            "chat_instance": wire.chat_instance(chat),
            "data": data,
        }
        if chat.type == "private" or chat.member(self.bot.id).present:
            self.updates.push("callback_query", query, f"taps {person.id}")
        return tap

    def _reaches_bot(self, message: Message) -> bool:
        chat = self.state.chats[message.chat_id]
        if chat.type == "private":
            return True
        bot = chat.member(self.bot.id)
        if not bot.present:
            return False
        if message.service or bot.admin or not self.privacy:
            return True
        answered = chat.messages.get(message.reply_to or 0)
        if answered and answered.from_bot:
            return True
        commands = message.covered("bot_command")
        if not commands or not message.text.startswith(commands[0]):
            return False
        addressee = commands[0].partition("@")[2].lower()
        return addressee == str(self.bot.username).lower() if addressee else chat.bot_spoke_last
