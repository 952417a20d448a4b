"""All that the drill knows of each game: how a person plays it, and how its secrets look."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any

from gamecore.rules import deathnote, phantom
from gamecore.rules.base import Move
from telegrambot.emulator import Button, Message


def arguments_of(button: Button) -> list[str]:
    return (button.callback_data or "").split(":")[3:]


class Game(ABC):
    tables: Sequence[tuple[int, int]]
    """How many people and how many computer players sit down. Each is used in turn."""
    lobby_settings: dict[str, str] = {}
    """A lobby button's verb, and how its label must end."""
    rewrites = False
    """Whether a move replaces the seat's last one, so that storing it again changes nothing."""
    secret: re.Pattern[str]
    """Finds what a message tells its reader of their own cards."""

    @abstractmethod
    def choose(self, message: Message, buttons: list[Button], random: Random) -> list[Button]:
        """Which of the game's buttons to tap, one straight after the other."""

    @abstractmethod
    def choose_on_page(self, html: str, random: Random) -> str | None:
        """The data of a move that the live table offers."""

    @abstractmethod
    def told_on_page(self, html: str) -> list[str]:
        """As `secret`, for the live table."""

    @abstractmethod
    def move_of(self, view: Any, seat: int, arguments: list[str]) -> Move | None:
        """The move that a button stands for, if it stands for one."""

    @abstractmethod
    def secrets_of(self, view: Any) -> set[str]:
        """What `secret` may find in a message to the seat that has this view."""


class DeathNote(Game):
    tables = ((4, 0), (4, 0), (3, 1), (5, 0), (4, 1))
    rewrites = True
    secret = re.compile(r"You are <b>(.+?)</b>")

    def choose(self, message: Message, buttons: list[Button], random: Random) -> list[Button]:
        hidden = "".join(message.covered("spoiler"))
        if "Nothing is written yet" not in hidden:
            return []
        if "switches to 🚔" in hidden:
            return [button for button in buttons if arguments_of(button)[0] == "switch"]
        names = [b for b in buttons if arguments_of(b)[0] == "name" and "(me)" not in b.text]
        if "A name means: 🚔" in hidden:
            evidence = re.findall(r"Evidence against: (.*)", hidden)[0]
            names = [button for button in names if button.text in evidence]
        # A change of mind is what shows a repeated update: it would bring the first name back.
        return random.sample(names, min(len(names), random.choice((1, 2, 2, 2))))

    def choose_on_page(self, html: str, random: Random) -> str | None:
        writes = re.findall(r'data-at-seat="(write:[^"]+)"', html)
        seats = re.findall(r'<li class="seat ([^"]*)"[^>]* data-seat="(\d+)"', html)
        in_play = [seat for classes, seat in seats if "out" not in classes.split()]
        return f"{random.choice(writes)}:{random.choice(in_play)}" if writes else None

    def told_on_page(self, html: str) -> list[str]:
        return self.secret.findall(html)

    def move_of(self, view: deathnote.View, seat: int, arguments: list[str]) -> Move | None:
        match arguments:
            case [("0" | "1") as switch, target] if view.me:  # The page's `write`.
                for second in (switch == "1", False):
                    action = view.me.action_for_name(second=second)
                    if int(target) in view.me.actions.get(action, ()):
                        return deathnote.move_for(seat, action, int(target))
                return deathnote.move_for(seat, deathnote.Action.BLANK, None)
            case ["blank"]:
                return deathnote.move_for(seat, deathnote.Action.BLANK, None)
            case ["name", target, switch] if view.me:
                action = view.me.action_for_name(second=switch == "1")
                return deathnote.move_for(seat, action, int(target))
        return None

    def secrets_of(self, view: deathnote.View) -> set[str]:
        assert view.me is not None
        return {view.me.character.value.replace("_", " ").title()}


class Phantom(Game):
    tables = ((2, 0), (3, 0), (2, 0), (2, 1), (2, 0), (4, 0))
    lobby_settings = {"option": ": 5"}
    secret = re.compile(r"(?:<b>[ABC]</b>|In hand): (\d+) ")

    def choose(self, message: Message, buttons: list[Button], random: Random) -> list[Button]:
        moves = [button for button in buttons if _is_phantom_move(message, button)]
        return [random.choice(moves)] * random.choice((1, 1, 1, 1, 2)) if moves else []

    def choose_on_page(self, html: str, random: Random) -> str | None:
        moves = re.findall(r'data-tap="(g:\w+:\d+:(?:discard|play|guess):[^"]+)"(?! data-f)', html)
        return random.choice(moves) if moves else None

    def told_on_page(self, html: str) -> list[str]:
        return re.findall(r"<b>\w* [ABC] · (\d+) ", html)

    def move_of(self, view: phantom.View, seat: int, arguments: list[str]) -> Move | None:
        hands = {hand.investigator: hand.cards for hand in view.hands}
        match arguments:
            case ["discard", position]:
                return {"do": "discard", "investigator": seat, "card": hands[seat][int(position)]}
            case ["play", position, colour] if view.to_play in hands:
                card = hands[view.to_play][int(position)]
                return {"do": "play", "investigator": view.to_play, "card": card, "token": colour}
            case ["guess", place] if view.table:
                return {"do": "guess", "seat": seat, "on": view.table.suspects[int(place)].on}
        return None

    def secrets_of(self, view: phantom.View) -> set[str]:
        return {str(card) for hand in view.hands for card in hand.cards}


def _is_phantom_move(message: Message, button: Button) -> bool:
    """A card can be played only in the colour that the hand shows beside it."""
    verb, *rest = arguments_of(button)
    if verb != "play":
        return verb in ("discard", "guess")
    hands = "".join(message.covered("spoiler")).split("\n\n")
    hand = next((hand for hand in hands if "👈" in hand), hands[0])
    card = re.findall(r"^(?:[AB]|In hand): .*", hand, re.MULTILINE)[int(rest[0])]
    return "any colour" in card or card.endswith(re.sub(r"^[AB] ", "", button.text))


GAMES: dict[str, Game] = {"deathnote": DeathNote(), "phantom": Phantom()}
