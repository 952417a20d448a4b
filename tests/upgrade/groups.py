"""The groups of a release's data, and the index by which the tests find them again."""

from tests.support import deathnote as dn
from tests.support import phantom
from tests.support import schedules as sc

TURN = "10m"


class Groups:
    """Each group has people of its own, in seat order, and is known to the tests by a name."""

    def __init__(self, world):
        self.world = world
        self.index = {}

    def add(self, name, count, language):
        group, users = sc.friends(self.world, count, language)
        self.add_without_chat(name, users)
        self.entry["chat"] = group.id
        return group, users

    def add_without_chat(self, name, users):
        people = [user.id for user in users]
        self.entry = self.index[name] = {"chat": None, "people": people, "messages": {}}

    def plays(self, match):
        self.entry["match"] = match.code
        return match

    def keep(self, **messages):
        for name, message in messages.items():
            self.entry["messages"][name] = [message.chat_id, message.id]

    def begin(self, name, game, language, turn=TURN):
        """In Death Note the seats are Kira, L, Near and Mello, who has the second Death Note."""
        group, users = self.add(name, 4 if game == "deathnote" else 2, language)
        if game == "deathnote":
            self.plays(dn.begin(self.world, group, users, f"/new deathnote {turn}", second=3))
        else:
            self.plays(phantom.begin(self.world, group, users, f"/new phantom {turn}", target=5))
        return group, users


def with_button(chat, start):
    return next(
        message
        for message in reversed(chat.bot_messages)
        if any((button.callback_data or "").startswith(start) for button in message.buttons)
    )


def press(world, user, chat, start):
    message = with_button(chat, start)
    button = next(b for b in message.buttons if (b.callback_data or "").startswith(start))
    return world.tap(user, message, button)


def collect(world, users, notes):
    """Ends a turn without moving the clock, which the other groups share."""
    for seat, user in enumerate(users):
        dn.write(world, user, *notes.get(seat, ()))
    for user in users:
        dn.ready(world, user)
