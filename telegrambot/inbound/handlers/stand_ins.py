"""A command from an anonymous admin or a channel runs for whoever taps "It's me"."""

from gamecore.actions.refusal import Refusal
from telegrambot.inbound.request import Request
from telegrambot.inbound.routes import on_tap
from telegrambot.inbound.routing import run_command
from telegrambot.models import Outgoing
from telegrambot.outbound import outbox
from telegrambot.screens.base import Answer, number


@on_tap("who")
def its_me(request: Request, asked: str) -> Answer | None:
    slot = f"who:{number(asked)}"
    row: Outgoing | None = outbox.in_slot(request.chat.id, slot).first()
    if row is None:
        raise Refusal("stale")
    request.is_tap = False  # So that a menu is sent anew rather than drawn on the question.
    answer = run_command(request, row.params["command"], row.params["text"])
    if not outbox.remove(request.chat.id, slot):
        raise Refusal("stale")
    return answer
