"""A command from an anonymous admin or a channel runs as whoever then taps "It's me"."""

from gamecore.refusal import Refusal
from telegrambot.handling import Answer, Request, Routes, number
from telegrambot.models import Outgoing
from telegrambot.outbound import outbox

routes = Routes()

_FOR_ADMINS = ("admins_only", "host_only", "host_or_admin_only")


@routes.tap("who")
def its_me(request: Request, asked: str) -> Answer | None:
    slot = f"who:{number(asked)}"
    row: Outgoing | None = outbox.in_slot(request.chat.id, slot).first()
    if row is None:
        raise Refusal("stale")
    request.is_tap = False  # So that a menu is sent anew rather than drawn on the question.
    try:
        answer = request.routes.run_command(request, row.params["command"], row.params["text"])
    except Refusal as refusal:
        if row.params.get("as_group") and refusal.code in _FOR_ADMINS:
            raise Refusal("admin_unseen") from None
        raise
    if not outbox.remove(request.chat.id, slot):
        raise Refusal("stale")
    return answer
