"""Each mishap is tried on every game, through the same few verbs."""

from dataclasses import dataclass

import pytest

from tests.support.game_drivers import DRIVERS, Driver
from tests.support.games import EXAMPLE
from tests.support.marks import thorough


@dataclass
class Game:
    world: object
    key: str
    driver: Driver

    @property
    def new(self):
        return f"/new {self.key} 60s"

    def begin(self, group, users, command=None, **options):
        """Four seats. Seat 0 must move first."""
        self.rig_dice()
        computers = 4 - len(users)
        return self.world.begin(group, users, command or self.new, computers=computers, **options)

    def rig_dice(self):
        self.world.dice.rigged = list(self.driver.shuffles)

    def move_button(self, user, code=None):
        """The user's private message, and the data of a legal move on it."""
        table = self.world.table(code)
        seat = next(seat for seat in table.people if seat.player.telegram_id == user.id)
        arguments = self.driver.tap_for(table.legal_moves(seat))
        data = f"g:{table.match.code}:{table.match.phase}:{arguments}"
        for message in reversed(user.bot_messages):
            if any(button.callback_data == data for button in message.buttons):
                return message, data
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
        return group.find(button=self.driver.board_button)

    def moves_by_people(self, code=None):
        return self.world.match(code).moves.filter(source="person").count()


# On the example, a mishap repeats what the real games have checked.
@pytest.fixture(params=[thorough(key) if key == EXAMPLE else key for key in DRIVERS])
def game(request, world):
    if request.param == EXAMPLE:
        request.getfixturevalue("example_game")
    return Game(world, request.param, DRIVERS[request.param])
