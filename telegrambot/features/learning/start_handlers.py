"""The Start button, and the links that carry a parameter to it."""

from django.db import transaction

from gamecore.refusal import Refusal
from telegrambot.features.learning import greeting, welcome_screens
from telegrambot.handling import Answer, Request, Routes, Where, start_links
from telegrambot.models.start_links import MAX_START_PARAMETER
from telegrambot.refusals import explain

routes = Routes()


@routes.command("start", Where.ANYWHERE)
def start(request: Request, text: str) -> Answer | None:
    if request.private:
        return _start_in_private(request, text)
    if text:
        greeting.welcome(request.room, request.topic_id)  # The "Add me" link has sent it.
    else:
        request.reply(welcome_screens.welcome)
    return None


def _start_in_private(request: Request, text: str) -> Answer | None:
    parameter = text or start_links.unopened(request)
    prefix, _separator, rest = parameter.partition("_")
    if prefix not in request.routes.starts or len(parameter) > MAX_START_PARAMETER:
        request.reply(welcome_screens.hello)
        return None
    if not start_links.open_once(request, parameter):
        return None
    try:
        # Only the link is undone by a refusal: they have still pressed Start.
        with transaction.atomic():
            return request.routes.starts[prefix](request, rest)
    except Refusal as refusal:
        if request.first_contact or not text:
            request.reply(welcome_screens.hello)
        return Answer(explain(refusal))
