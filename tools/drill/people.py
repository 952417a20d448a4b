"""Simulated people. They know only what they are shown, and tap again when nothing happens."""

import re
import time
from collections.abc import Callable
from functools import partial
from random import Random

from telegrambot.emulator import Button, Message, Tap, Telegram, User
from tools.cluster import READING_SECONDS
from tools.drill.evidence import TOO_FAST, Drawing, Press
from tools.drill.games import GAMES, Game
from tools.drill.pages import Page, Web

PATIENCE_SECONDS = 8
DOUBLE_TAP_CHANCE = 0.15
DOUBLE_TAP_SECONDS = (0.1, 0.4)


def buttons_for(message: Message, verb: str) -> list[Button]:
    return [key for key in message.buttons if (key.callback_data or "").startswith(f"{verb}:")]


def newest(messages: list[Message], *verbs: str) -> Message | None:
    offering = (m for m in reversed(messages) if any(buttons_for(m, verb) for verb in verbs))
    return next(offering, None)


class Attention:
    """Somebody acts once on what they see, and again if the bot was silent or skipped the tap."""

    def __init__(self) -> None:
        self.tap: Tap | None = None
        self._seen: object = None
        self._since = 0.0
        self._answered_at: float | None = None

    def drawn_to(self, sight: object) -> bool:
        now = time.monotonic()
        answered = self.tap is not None and bool(self.tap.text)
        skipped = self.tap is not None and TOO_FAST in self.tap.text
        dealt_with = sight == self._seen and not skipped
        if dealt_with and (answered or now - self._since < PATIENCE_SECONDS):
            return False
        if self.tap is not None and not self.tap.answered and now - self._since < PATIENCE_SECONDS:
            return False
        self._answered_at = self._answered_at or now
        if self.tap is not None and now - self._answered_at < READING_SECONDS:
            return False
        self._seen, self._since, self._answered_at, self.tap = sight, now, None, None
        return True


class Person:
    """Plays in the chat."""

    def __init__(self, telegram: Telegram, name: str, game: Game, random: Random) -> None:
        self.name = name
        self.user: User = telegram.add_user(name)
        self.presses: list[Press] = []
        self.drawings: list[Drawing] = []
        self.double_taps_in_lobby = 0
        # These leave a phase to its deadline, so that timers are drilled too.
        self.idle_in: int | None = None
        self.unready_in: int | None = None
        self.in_lobby = Attention()
        self._in_match = Attention()
        self._second_half: tuple[float, Callable[[], None]] | None = None
        self._telegram, self._game, self._random = telegram, game, random

    @property
    def has_begun(self) -> bool:
        return bool(self.drawings or newest(self.user.bot_messages, "g"))

    def finish_double_tap(self) -> bool:
        """Whether their finger is free for something else."""
        if self._second_half and time.monotonic() >= self._second_half[0]:
            self._second_half[1]()
            self._second_half = None
        return self._second_half is None

    def tap_in_lobby(self, message: Message, button: Button) -> None:
        def again() -> None:
            self.double_taps_in_lobby += 1
            self.in_lobby.tap = self.user.tap(message, button)

        if self.finish_double_tap() and self.in_lobby.drawn_to(button):
            self.in_lobby.tap = self.user.tap(message, button)
            self._perhaps_twice(again)

    def play(self) -> None:
        message = newest(self.user.bot_messages, "g", "me")
        if message is None or not self._in_match.drawn_to((message.id, message.edits)):
            return
        if not (buttons := buttons_for(message, "g")):
            self._in_match.tap = self.user.tap(message, buttons_for(message, "me")[0])
            return
        phase = int((buttons[0].callback_data or "").split(":")[2])
        if phase == self.idle_in:
            return
        chosen = self._game.choose(message, buttons, self._random)
        if not chosen and phase != self.unready_in:
            chosen = [b for b in buttons_for(message, "ready") if b.text.endswith("Ready")]
        presses = [partial(self._press, message, b, (message.id, message.edits)) for b in chosen]
        with self._telegram.lock:  # Two quick taps reach the bot together.
            for press in presses:
                press()
        if len(presses) == 1:
            self._perhaps_twice(partial(presses[0], second_half=True))

    def leave(self) -> None:
        """The match is over."""

    def _perhaps_twice(self, again: Callable[[], None]) -> None:
        if self._random.random() < DOUBLE_TAP_CHANCE:
            self._second_half = time.monotonic() + self._random.uniform(*DOUBLE_TAP_SECONDS), again

    def _press(
        self, message: Message, button: Button, shown: tuple[int, int], *, second_half: bool = False
    ) -> None:
        with self._telegram.lock:
            update_id = self._telegram.state.next_update_id
            self._in_match.tap = tap = self.user.tap(message, button)
        data = button.callback_data or ""
        self.presses.append(Press(self.user.id, data, update_id, shown, tap, second_half))


class TablePerson(Person):
    """Joins in the chat, and plays on the live table."""

    page: Page | None = None

    def open_table(self, web: Web, code: str) -> None:
        message = newest(self.user.bot_messages, "g")
        button = message and next((key for key in message.buttons if key.web_app), None)
        if self.page is None and message and button:
            self.page = Page(web, code, self._note_drawing)
            self.page.open(f"tma {self.user.open_web_app(message, button).init_data}")

    def play(self) -> None:
        if self.page is None:
            return
        html = self.page.html
        offered = tuple(re.findall(r'data-tap="((?:g|ready|me):[^"]+)"', html))
        if not offered or not self._in_match.drawn_to(offered):
            return
        if back := [data for data in offered if data.startswith("me:")]:
            self._in_match.tap = self.page.tap(back[0])
            return
        phase = int(offered[0].split(":")[2])
        if ready := [data for data in offered if data.startswith("ready:")]:
            data = ready[0] if ready[0].endswith(":1") and phase != self.unready_in else None
        else:
            data = self._game.choose_on_page(html, self._random)
        if data and phase != self.idle_in:
            press = partial(self._post, self.page, data, (0, hash(offered)))
            press()
            self._perhaps_twice(partial(press, second_half=True))

    def leave(self) -> None:
        if self.page:
            self.page.close()

    def _post(
        self, page: Page, data: str, shown: tuple[int, int], *, second_half: bool = False
    ) -> None:
        self._in_match.tap = tap = page.tap(data)
        self.presses.append(Press(self.user.id, data, None, shown, tap, second_half))

    def _note_drawing(self, html: str) -> None:
        """Only what the checks need is kept, since a page is tens of kilobytes."""
        told = frozenset(secret for game in GAMES.values() for secret in game.told_on_page(html))
        move = re.search(r'data-tap="g:\w+:(\d+):', html)
        if told or move or self.drawings:
            self.drawings.append(Drawing(int(move[1]) if move else None, told))


class Guest(TablePerson):
    """Has only a browser. Their `user` never meets the bot, and only gives them an id."""

    def knock(self, web: Web, key: str) -> None:
        if self.page and self.page.token:
            if not self.page.is_open:
                self.page.open(f"guest {self.page.token}")
        elif self.in_lobby.drawn_to(key):
            # If the answer is lost or late, that name stays at the door with nobody behind it.
            self.name += "a"
            self.page = Page(web, f"join/{key}", self._note_drawing)
            self.in_lobby.tap = self.page.tap(f"guest:enter:{self.name}")

    @property
    def is_at_the_door(self) -> bool:
        return self.page is not None and self.page.is_open
