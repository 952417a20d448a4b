"""What an operator has decided, been sent or has yet to send, for a release's data."""

from datetime import time

from gamecore.actions.community import admission
from gamecore.models import Room
from telegrambot.models import Broadcast
from telegrambot.operations import broadcasts


def announcement(world, groups):
    """The other groups have it already, and this one is in its quiet hours."""
    group, (user,) = groups.add("quiet", 1, "en")
    world.say(user, "/language ja", group)
    rooms = Room.objects.filter(chat_id=group.id)
    rooms.update(time_zone="UTC", quiet_from=time(0), quiet_until=time(3, 50))
    texts = {"en": "Upgrade at <nine>", "ja": "9時に更新します"}
    broadcasts.start(Broadcast(key="upgrade", texts=texts, fallback="en", active_only=False))
    for _run in range(2):  # The second notes what has been sent.
        broadcasts.carry_on()
        world.settle()


def blocked(world, groups):
    group, (user,) = groups.add("blocked", 1, "ko")
    world.say(user, "/feedback 노트가 늦게 와요", group)
    admission.block(Room.objects.get(chat_id=group.id))
    admission.expect(-1009876543210, "Book club")
    world.settle()
