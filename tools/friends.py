"""Four people who play Death Note through the emulator, waiting for a real Sasin in real time."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from telegrambot.emulator import Message, Tap, Telegram, User
from tools.cluster import PATIENCE_SECONDS, READING_SECONDS

Found = TypeVar("Found")


class Friends:
    """They know buttons by their data, so they can play in any language."""

    def __init__(self, telegram: Telegram, language: str = "en") -> None:
        self.telegram = telegram
        self.users = [
            telegram.add_user(name, language) for name in ("Mina", "Joon", "Sora", "Theo")
        ]
        for user in self.users:
            user.start()
        self.group = telegram.add_group("Friends", self.users)

    def wait_for(self, condition: Callable[[], Found | None]) -> Found:
        return self.telegram.wait_for(condition, timeout=PATIENCE_SECONDS)

    def begin(self, turn: str = "10m") -> None:
        host, *guests = self.users
        self.wait_for(lambda: all(user.bot_messages for user in self.users))
        host.say(f"/new@{self.telegram.bot_username} deathnote {turn}", self.group)
        lobby, join = self.wait_for(lambda: _newest(self.group.bot_messages, "join:"))
        for user in guests:
            user.tap(lobby, data=join).wait(PATIENCE_SECONDS)
        host.tap(lobby, data=join.replace("join:", "begin:")).wait(PATIENCE_SECONDS)
        self.wait_for(lambda: all(map(self.phase_of, self.users)))

    @property
    def over(self) -> bool:
        return self.group.find(button="🔁") is not None

    def phase_of(self, user: User) -> int:
        """Of the newest note, or 0."""
        note = _newest(user.bot_messages, "g:")
        return int(note[1].split(":")[2]) if note else 0

    def write(self, user: User) -> Tap:
        """Passes, and returns the tap without waiting for its answer."""
        note, data = self.wait_for(lambda: _newest(user.bot_messages, "g:"))
        return user.tap(note, data=":".join([*data.split(":")[:3], "blank"]))

    def collect(self) -> None:
        """Everybody taps Ready. Returns with the next notes."""
        phase = self.phase_of(self.users[0])
        for user in self.users:
            note, data = self.wait_for(partial(_ready_button, user, phase))
            user.tap(note, data=data)
        self.wait_for(lambda: self.over or all(self.phase_of(user) > phase for user in self.users))
        time.sleep(READING_SECONDS)

    def play_turn(self) -> None:
        for user in self.users:
            self.write(user)
        self.collect()


def _ready_button(user: User, phase: int) -> tuple[Message, str] | None:
    found = _newest(user.bot_messages, "ready:")
    return found if found and found[1].split(":")[2] == str(phase) else None


def _newest(messages: list[Message], prefix: str) -> tuple[Message, str] | None:
    for message in reversed(messages):
        for button in message.buttons:
            if button.callback_data and button.callback_data.startswith(prefix):
                return message, button.callback_data
    return None
