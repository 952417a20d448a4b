"""Each mishap is tried on every game, through the same few verbs."""

from dataclasses import dataclass

import pytest

from gamecore.games import GAMES
from tests.support import deathnote, phantom


@dataclass
class Game:
    world: object
    key: str

    @property
    def new(self):
        return f"/new {self.key} 60s"

    def begin(self, group, users, command=None, **options):
        """Four seats. Seat 0 must move first."""
        options["computers"] = 4 - len(users)
        if self.key == "phantom":
            return phantom.begin(self.world, group, users, command or self.new, **options)
        # No computer player can end the match early: the people hold both Death Notes.
        return deathnote.begin(self.world, group, users, command or self.new, second=1, **options)

    def move_button(self, user, code=None):
        """The user's private message, and the data of a legal move on it."""
        table = self.world.table(code)
        seat = next(seat for seat in table.people if seat.player.telegram_id == user.id)
        prefix = f"g:{table.match.code}:{table.match.phase}:"
        if self.key == "deathnote":
            ending = "blank"
        elif (move := table.legal_moves(seat)[0])["do"] == "play":
            ending = f"play:0:{move['token']}"
        else:
            ending = "guess:0"
        for message in reversed(user.bot_messages):
            if any(button.callback_data == prefix + ending for button in message.buttons):
                return message, prefix + ending
        raise LookupError(self.world.transcript(user))

    def move(self, user, code=None):
        message, data = self.move_button(user, code)
        return self.world.tap(user, message, data=data)

    def next_phase(self, users, code=None):
        """Those of the users who owe a move make it, and the phase runs out."""
        before = self.world.table(code)
        for user in users:
            if any(seat.player.telegram_id == user.id for seat in before.owing):
                self.move(user, code)
        if self.world.match(code).phase == before.match.phase:
            self.world.finish_phase(code)

    def board(self, group):
        """The newest message that can send somebody to their cards."""
        return group.find(button="My note" if self.key == "deathnote" else "My hand")

    def moves_by_people(self, code=None):
        return self.world.match(code).moves.filter(source="person").count()


@pytest.fixture(params=list(GAMES))
def game(request, world):
    return Game(world, request.param)
