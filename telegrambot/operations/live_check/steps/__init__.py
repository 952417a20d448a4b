"""The check's steps, in order."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from telegrambot.operations.live_check.session import Session
from telegrambot.operations.live_check.steps import errors, groups, links, looks, meeting


class Step(NamedTuple):
    title: str
    take: Callable[[Session], Awaitable[None]]


STEPS = (
    Step("Your app", meeting.app),
    Step("The private chat", meeting.private_chat),
    Step("Error texts", errors.refused_messages),
    Step("How a note looks", looks.note),
    Step("How a card looks", looks.card),
    Step("A late answer to a tap", errors.late_answer),
    Step("The group", meeting.group),
    Step("Privacy mode", groups.privacy_mode),
    Step("Links in a tap's answer", links.in_answers),
    Step("Becoming a supergroup", groups.migration),
    Step("A link back to the group", links.to_the_group),
    Step("Admin look-ups", groups.admins),
    Step("An anonymous admin", groups.anonymous_admin),
    Step("Topics", errors.topics),
    Step("A muted bot", errors.muted),
)
