"""A stand-in's command that needs a person runs for whoever taps "It's me", with their rights."""

from gamecore.refusal import Refusal
from telegrambot.inbound.request import Request
from telegrambot.inbound.routes import on_tap
from telegrambot.inbound.routing import run_command
from telegrambot.models import Outgoing
from telegrambot.outbound import outbox
from telegrambot.screens.base import Answer, number

_FOR_ADMINS = ("admins_only", "host_only", "host_or_admin_only")


@on_tap("who")
def its_me(request: Request, asked: str) -> Answer | None:
    slot = f"who:{number(asked)}"
    row: Outgoing | None = outbox.in_slot(request.chat.id, slot).first()
    if row is None:
        raise Refusal("stale")
    request.is_tap = False  # So that a menu is sent anew rather than drawn on the question.
    try:
        answer = run_command(request, row.params["command"], row.params["text"])
    except Refusal as refusal:
        if row.params.get("as_group") and refusal.code in _FOR_ADMINS:
            raise Refusal("admin_unseen") from None
        raise
    if not outbox.remove(request.chat.id, slot):
        raise Refusal("stale")
    return answer
