"""Compares what one chat is sent in two matches that differ only in secrets."""

import json

from django.core.management.color import no_style
from django.db import connection

from gamecore.models import Match, TimelineEntry


def sent_to(world, chat):
    """Every call for the chat, in order: its time, text, buttons, flags and picture."""
    log = [
        (call.time, call.method, {k: v for k, v in call.params.items() if k != "photo"})
        for call in world.telegram.calls(chat=chat)
    ]
    # Whether a picture was uploaded or reused does not show in a chat.
    pictures = [
        hash(world.telegram.photos[message.photo].content)
        for message in chat.bot_messages
        if message.photo
    ]
    text = json.dumps([log, pictures], ensure_ascii=False, indent=1, default=str)
    for code in Match.objects.values_list("code", flat=True):
        text = text.replace(code, "CODE")
    return text


def observe(world, scenario, *arguments):
    """Run `scenario(world, *arguments)` in a fresh world. It returns the chats to look at."""
    world.start_over()
    world.repeat_codes()
    _repeat_timeline_ids()
    return [sent_to(world, chat) for chat in scenario(world, *arguments)]


def _repeat_timeline_ids():
    """A question's id is in its buttons."""
    sequence = {"table": TimelineEntry._meta.db_table, "column": "id"}
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_by_name_sql(no_style(), [sequence]):
            cursor.execute(statement)
