"""The check's steps by their titles, in order."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from telegrambot.operations.live_check.session import Session
from telegrambot.operations.live_check.steps import errors, groups, links, looks, meeting

STEPS: dict[str, Callable[[Session], Awaitable[None]]] = {
    "Your app": meeting.app,
    "The private chat": meeting.private_chat,
    "Error texts": errors.refused_messages,
    "How a note looks": looks.note,
    "How a card looks": looks.card,
    "A late answer to a tap": errors.late_answer,
    "The group": meeting.group,
    "Privacy mode": groups.privacy_mode,
    "Links in a tap's answer": links.in_answers,
    "Becoming a supergroup": groups.migration,
    "A link back to the group": links.to_the_group,
    "Admin look-ups": groups.admins,
    "An anonymous admin": groups.anonymous_admin,
    "Topics": errors.topics,
    "A muted bot": errors.muted,
}
