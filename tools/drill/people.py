"""Simulated people. They know only what their chats show, and tap again when nothing happens."""

import time
from random import Random

from telegrambot.emulator import Button, Message, Tap, Telegram, User
from tools.cluster import READING_SECONDS
from tools.drill.evidence import TURN_SECONDS, Press
from tools.drill.games import GAMES, Game

NAMES = ("Mina", "Joon", "Sora", "Theo", "Yuna")
PATIENCE_SECONDS = 8


def buttons_for(message: Message, verb: str) -> list[Button]:
    return [key for key in message.buttons if (key.callback_data or "").startswith(f"{verb}:")]


def newest(messages: list[Message], *verbs: str) -> Message | None:
    offering = (m for m in reversed(messages) if any(buttons_for(m, verb) for verb in verbs))
    return next(offering, None)


class Attention:
    """Somebody acts once on what they see, and again only if the bot has said nothing to it."""

    def __init__(self) -> None:
        self.tap: Tap | None = None
        self._seen: object = None
        self._since = 0.0
        self._answered_at: float | None = None

    def drawn_to(self, sight: object) -> bool:
        now = time.monotonic()
        answered = self.tap is not None and bool(self.tap.text)
        if sight == self._seen and (answered or now - self._since < PATIENCE_SECONDS):
            return False
        if self.tap is not None and not self.tap.answered and now - self._since < PATIENCE_SECONDS:
            return False
        self._answered_at = self._answered_at or now
        if self.tap is not None and now - self._answered_at < READING_SECONDS:
            return False
        self._seen, self._since, self._answered_at, self.tap = sight, now, None, None
        return True


class Person:
    def __init__(self, telegram: Telegram, name: str, game: Game, random: Random) -> None:
        self.name = name
        self.user: User = telegram.add_user(name)
        self.presses: list[Press] = []
        # These leave a phase to its deadline, so that timers are drilled too.
        self.idle_in: int | None = None
        self.unready_in: int | None = None
        self.in_lobby = Attention()
        self._in_match = Attention()
        self._telegram, self._game, self._random = telegram, game, random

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
        with self._telegram.lock:  # Two quick taps reach the bot together.
            for button in chosen:
                self._press(message, button)

    def _press(self, message: Message, button: Button) -> None:
        update_id, shown = self._telegram.state.next_update_id, (message.id, message.edits)
        self._in_match.tap = tap = self.user.tap(message, button)
        self.presses.append(Press(self.user.id, button.callback_data or "", update_id, shown, tap))


class Party:
    """A group of people who play one match."""

    def __init__(self, telegram: Telegram, number: int, seed: int) -> None:
        random = Random(f"{seed}:{number}")
        round_, place = divmod(number, len(GAMES))
        self._key, self._game = list(GAMES.items())[place]
        count, self._computers = self._game.tables[round_ % len(self._game.tables)]
        self.people = [
            Person(telegram, name, self._game, Random(random.random())) for name in NAMES[:count]
        ]
        if round_ % 4 == 1:
            random.choice(self.people).idle_in = 1
        elif round_ % 2 == 0:
            random.choice(self.people).unready_in = 1
        self.group = telegram.add_group(f"Party {number}", [p.user for p in self.people])
        self.over = False
        self._command = f"/new@{telegram.bot_username} {self._key} {TURN_SECONDS}s"
        self._arrived = self._asked = self._begun = False

    def step(self) -> None:
        if not self._arrived:
            self._arrived = True
            for person in self.people:
                person.user.start()
        elif not self._asked:
            if all(person.user.bot_messages for person in self.people):
                self._asked = True
                self.people[0].user.say(self._command, self.group)
        elif not self._begun:
            self._begun = any(newest(person.user.bot_messages, "g") for person in self.people)
            if not self._begun and (lobby := newest(self.group.bot_messages, "join")):
                self._set_up(lobby)
        else:
            self.over = newest(self.group.bot_messages[-5:], "rematch") is not None
            for person in () if self.over else self.people:
                person.play()

    def _set_up(self, lobby: Message) -> None:
        standing = [person for person in self.people if person.name not in lobby.text]
        for person in standing or self.people[:1]:
            button = buttons_for(lobby, "join")[0] if standing else self._next_setting(lobby)
            if person.in_lobby.drawn_to(button):
                person.in_lobby.tap = person.user.tap(lobby, button)

    def _next_setting(self, lobby: Message) -> Button:
        if f"Players: {len(self.people) + self._computers}/" not in lobby.text:
            return buttons_for(lobby, "bots")[0]
        for verb, ending in {"level": "Easy", **self._game.lobby_settings}.items():
            for button in buttons_for(lobby, verb):
                if not button.text.endswith(ending):
                    return button
        return buttons_for(lobby, "begin")[0]
