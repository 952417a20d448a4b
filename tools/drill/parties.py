"""A group of simulated people who gather for one match, and play it."""

import re
from random import Random

from telegrambot.emulator import Button, Message, Telegram
from tools.drill.evidence import TURN_SECONDS
from tools.drill.games import GAMES
from tools.drill.pages import Web
from tools.drill.people import Guest, Person, TablePerson, buttons_for, newest
from tools.drill.unreadable import send_unreadable

NAMES = ("Mina", "Joon", "Sora", "Theo", "Yuna")
# How the last people of a party play. Each is used in turn, and the rest play in the chat.
WAYS: tuple[tuple[type[Person], ...], ...] = (
    (),
    (TablePerson,),
    (Guest,),
    (),
    (TablePerson, Guest),
    (),
    (TablePerson, TablePerson),
)
UNREADABLE_EVERY = 2


class Party:
    def __init__(self, telegram: Telegram, number: int, seed: int) -> None:
        random = Random(f"{seed}:{number}")
        round_, place = divmod(number, len(GAMES))
        self._key, self._game = list(GAMES.items())[place]
        count, self._computers = self._game.tables[round_ % len(self._game.tables)]
        in_chat: tuple[type[Person], ...] = (Person,) * count
        ways = (in_chat + WAYS[round_ % len(WAYS)])[-count:]
        self.people = [
            way(telegram, name, self._game, Random(random.random()))
            for way, name in zip(ways, NAMES, strict=False)
        ]
        if round_ % 4 == 1:
            random.choice(self.people).idle_in = 1
        elif round_ % 2 == 0:
            random.choice(self.people).unready_in = 1
        self.guests = [person for person in self.people if isinstance(person, Guest)]
        self._members = [person for person in self.people if person not in self.guests]
        self.group = telegram.add_group(f"Party {number}", [p.user for p in self._members])
        self.unreadable_updates: list[int] = []
        self.over = False
        self._telegram, self._number = telegram, number
        self._command = f"/new@{telegram.bot_username} {self._key} {TURN_SECONDS}s"
        self._arrived = self._asked = self._begun = False
        self._code = ""

    def step(self, web: Web) -> None:
        free = [person for person in self.people if person.finish_double_tap()]
        if not self._arrived:
            self._arrived = True
            for person in self._members:
                person.user.start()
        elif not self._asked:
            if all(person.user.bot_messages for person in self._members):
                self._asked = True
                self.people[0].user.say(self._command, self.group)
        elif not self._begun:
            self._begun = any(person.has_begun for person in self.people)
            if self._begun:
                self._perhaps_send_unreadable()
            elif lobby := newest(self.group.bot_messages, "join"):
                self._set_up(lobby, web)
        elif newest(self.group.bot_messages[-5:], "rematch"):
            self.over = True
            for person in self.people:
                person.leave()
        else:
            for person in free:
                if isinstance(person, TablePerson):
                    person.open_table(web, self._code)
                person.play()

    def _perhaps_send_unreadable(self) -> None:
        nth, rest = divmod(self._number, UNREADABLE_EVERY)
        if not rest:
            sender = self.people[0].user.id
            self.unreadable_updates.append(send_unreadable(self._telegram, sender, nth))

    def _set_up(self, lobby: Message, web: Web) -> None:
        join = buttons_for(lobby, "join")[0]
        self._code = (join.callback_data or "").split(":")[1]
        if standing := [person for person in self._members if person.name not in lobby.text]:
            for person in standing:
                person.tap_in_lobby(lobby, join)
        elif outside := [guest for guest in self.guests if guest.name not in lobby.text]:
            self._let_in(outside[0], lobby, web)
        else:
            self.people[0].tap_in_lobby(lobby, self._next_setting(lobby))

    def _let_in(self, guest: Guest, lobby: Message, web: Web) -> None:
        host, link = self.people[0], re.search(r"/table/join/([\w-]+)/", lobby.text)
        if link is None:
            host.tap_in_lobby(lobby, buttons_for(lobby, "guests")[0])
            return
        guest.knock(web, link[1])
        if guest.is_at_the_door and (asking := newest(self.group.bot_messages, "admit")):
            for button in asking.buttons:
                if button.text.endswith(f"Admit {guest.name}"):
                    host.tap_in_lobby(asking, button)

    def _next_setting(self, lobby: Message) -> Button:
        if f"Players: {len(self.people) + self._computers}/" not in lobby.text:
            return buttons_for(lobby, "bots")[0]
        for verb, ending in {"level": "Easy", **self._game.lobby_settings}.items():
            for button in buttons_for(lobby, verb):
                if not button.text.endswith(ending):
                    return button
        return buttons_for(lobby, "begin")[0]
