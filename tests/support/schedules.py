"""Schedules matches as people do."""

from datetime import datetime
from zoneinfo import ZoneInfo

from django.utils import timezone

from gamecore.models import Room

SEOUL = ZoneInfo("Asia/Seoul")


def at(text, zone=SEOUL):
    """A local time in 2027, as in `01-08 21:00`."""
    return datetime.fromisoformat(f"2027-{text}").replace(tzinfo=zone)


def friends(world, count, language="en", zone=SEOUL, **room):
    """A group whose time zone is known."""
    group, users = world.friends(count, language)
    world.say(users[0], "/schedule", group)
    Room.objects.filter(chat_id=group.id).update(time_zone=zone.key, **room)
    return group, users


def sign_up(world, group, users, text):
    """The first user schedules it, and the others sign up. Returns the match."""
    world.say(users[0], f"/schedule {text}", group)
    match, sheet = world.match(), group.last
    for user in users[1:]:
        user.tap(sheet, data=f"join:{match.code}")
    world.settle()
    return match


def sheet_of(group, match):
    return next(
        message
        for message in reversed(group.bot_messages)
        if any(b.callback_data == f"leave:{match.code}" for b in message.buttons)
    )


def choose(world, user, group, match, step, value=0):
    return world.tap(user, sheet_of(group, match), data=f"sheet:{match.code}:{step}:{value}")


def confirm(world, users, match):
    """Waits to be asked."""
    world.advance_until(lambda: world.match(match.code).schedule.confirming, 100 * 86400)
    for user in users:
        user.tap(user.last, data=f"confirm:{match.code}")
    world.settle()


def seconds_until(moment):
    return (moment - timezone.now()).total_seconds()


def wait_until(world, moment):
    world.advance(seconds_until(moment))


def count(chat, text):
    return sum(text in message.text for message in chat.bot_messages)
