"""Taps as fingers make them: twice on one spot, whatever has come to stand there."""

from collections import defaultdict

from django.db import transaction
from telegram import Update

from gamecore.db.transaction import writing
from gamecore.models import Match, Player, Room, Seat
from gamecore.models.hosting import Vote
from gamecore.models.schedules import Schedule
from gamecore.refusal import Refusal
from telegrambot.inbound import routing

READING_SECONDS = 1
"""A pause after which the next tap is no part of a double tap."""


def under_the_finger(chat, message, button):
    """Each (message, button) that a client could now show where this button was.

    A client holds either the top or the bottom of a redrawn message still, and a new message
    takes the bottom of the chat.
    """
    row = next(n for n, buttons in enumerate(message.keyboard) if button in buttons)
    across = (message.keyboard[row].index(button) + 0.5) / len(message.keyboard[row])
    from_bottom = row - len(message.keyboard)
    redrawn, newest = chat.message(message), next(reversed(chat.bot_messages), None)
    found = {}
    for shown, index in ((redrawn, row), (redrawn, from_bottom), (newest, from_bottom)):
        if shown and -len(shown.keyboard) <= index < len(shown.keyboard):
            buttons = shown.keyboard[index]
            hit = buttons[int(across * len(buttons))]
            if hit.callback_data:
                found[shown.id, hit] = shown, hit
    return list(found.values())


def everything(*chats):
    """What is stored and what is shown, to see that a tap has changed none of it."""
    stored = [list(model.objects.order_by("pk").values()) for model in _MODELS]
    return stored, [chat.bot_messages for chat in chats]


_MODELS = (Match, Seat, Room, Player, Vote, Schedule)


class _EverybodyMay(defaultdict):
    def __contains__(self, lookup):
        return True


def rehearse(user, message, data, inspect):
    """Handle a tap as an admin's and take it back. Returns its refusal, or else `inspect()`."""
    chat = {"id": message.chat_id, "type": "private" if message.chat_id > 0 else "supergroup"}
    query = {
        "id": "1",
        "from": {"id": user.id, "is_bot": False, "first_name": user.name},
        "message": {"message_id": message.id, "date": 1, "chat": chat | {"title": "Friends"}},
        "chat_instance": "1",
        "data": data,
    }
    update = Update.de_json({"update_id": 1, "callback_query": query})
    with writing():
        try:
            request = routing.request_of(update, _EverybodyMay(lambda: True))
            routing.route_tap(request, update.callback_query)
            return inspect()
        except Refusal as refusal:
            return refusal
        finally:
            transaction.set_rollback(True)
