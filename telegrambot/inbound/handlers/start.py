"""The Start button, and the links that carry a parameter to it."""

from telegrambot.inbound import routes
from telegrambot.inbound.request import Request
from telegrambot.inbound.routes import Where, on_command
from telegrambot.screens.base import Answer


@on_command("start", Where.ANYWHERE)
def start(request: Request, text: str) -> Answer | None:
    prefix, _separator, rest = text.partition("_")
    if request.private and prefix in routes.starts:
        return routes.starts[prefix](request, rest)
    request.reply("hello" if request.private else "welcome")
    return None
