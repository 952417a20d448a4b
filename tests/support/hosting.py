"""A small running match of either game, with an admin who looks on."""

from dataclasses import dataclass
from functools import partial

import pytest
from django.utils import timezone

from gamecore.actions.hosting.table_controls import Actor
from gamecore.games import rules_for
from gamecore.models import Player
from gamecore.table import locked_table
from tests.support import deathnote, phantom
from tests.support.marks import thorough

OPERATOR = Actor(operator_id=1)

everywhere = pytest.mark.parametrize(
    ("game", "language"),
    [
        ("deathnote", "en"),
        ("phantom", "ko"),
        thorough("deathnote", "ko"),
        thorough("phantom", "en"),
    ],
)
either_way = pytest.mark.parametrize(("game", "language"), [("deathnote", "en"), ("phantom", "ko")])
both_languages = pytest.mark.parametrize("language", ["en", thorough("ko")])


@dataclass
class Party:
    world: object
    group: object
    admin: object
    players: list
    language: str
    code: str = ""

    @property
    def host(self):
        return self.players[0]

    @property
    def match(self):
        return self.world.match(self.code)

    @property
    def seconds_left(self):
        return round((self.match.deadline - timezone.now()).total_seconds())

    def words(self, english, korean):
        return english if self.language == "en" else korean

    def heard(self, english, korean, chat=None):
        chat = chat or self.group
        found = chat.find(self.words(english, korean))
        assert found, self.world.transcript(chat)
        return found

    def say(self, user, text):
        """Returns the text of the bot's last message."""
        self.world.say(user, text, self.group)
        return self.group.bot_messages[-1].text

    def tap(self, user, label, chat=None):
        return self.world.tap(user, chat or self.group, label)

    def menu(self, user, label):
        self.tap(user, "⚙️")
        return self.tap(user, label)

    def seat(self, user):
        return self.match.seats.filter(player=player_of(user)).first()

    def walk_out(self, user):
        self.say(user, "/leave")
        self.tap(user, self.words("Yes, leave", "나갈게요"))

    def act(self, action, actor, *arguments):
        """As the panel would."""
        with locked_table(code=self.code) as table:
            result = action(table, actor, *arguments)
        self.world.settle()
        return result


def player_of(user):
    return Player.objects.get(telegram_id=user.id)


def gather(world, language="en", people=2):
    group, (admin, *players) = world.friends(people + 1, language)
    return Party(world, group, admin, players, language)


def begin(world, game="deathnote", language="en", *, people=2, turn="2m", computers=None):
    """In Death Note the host is Kira, and the next two are L and Near."""
    party = gather(world, language, people)
    if computers is None:
        computers = max(rules_for(game).min_seats - people, 0)
    # L gets the second Death Note, so that no computer player ends the match in turn 1.
    start = {"deathnote": partial(deathnote.begin, second=1), "phantom": phantom.begin}[game]
    match = start(world, party.group, party.players, f"/new {game} {turn}", computers=computers)
    party.code = match.code
    return party
