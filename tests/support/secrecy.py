"""Compares what one chat is sent in two matches that differ only in secrets."""

import json

from gamecore.models import Match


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
    return [sent_to(world, chat) for chat in scenario(world, *arguments)]
