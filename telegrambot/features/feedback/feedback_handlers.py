"""/feedback."""

from gamecore.actions.community import feedback
from telegrambot.features.feedback import feedback_screens
from telegrambot.handling import Request, Routes, Where, which_match
from telegrambot.models import Outgoing

routes = Routes()


@routes.command("feedback", Where.ANYWHERE)
def give_feedback(request: Request, text: str) -> None:
    if feedback.has_words(text):
        _send(request, text)
    else:
        request.reply(feedback_screens.ask if request.private else feedback_screens.how)


@routes.start("feedback")
def open_from_link(request: Request, rest: str) -> None:
    request.reply(feedback_screens.ask)


@routes.reply(feedback_screens.ask)
def answer_request(request: Request, text: str, row: Outgoing) -> None:
    _send(request, text)


def _send(request: Request, text: str) -> None:
    player, match = request.player, which_match.likeliest_match(request, text)
    feedback.send(player, text, room=None if request.private else request.room, match=match)
    # In a group, the reply must not tell the others which match the words were about.
    if match and request.private:
        request.reply(feedback_screens.thanks, {"with_match": True}, match=match)
    else:
        request.reply(feedback_screens.thanks)
