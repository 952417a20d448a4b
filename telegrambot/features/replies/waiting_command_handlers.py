"""A command that waits for a tap, which says who sent it or which match it means."""

from contextlib import nullcontext
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from gamecore.refusal import Refusal
from telegrambot.features.replies import reply_screens
from telegrambot.handling import Answer, Choice, PersonNeeded, Request, Routes, number
from telegrambot.handling.which_match import MatchNeeded
from telegrambot.models import Outgoing
from telegrambot.outbound import outbox
from telegrambot.text import _

routes = Routes()

QUESTION_LASTS = timedelta(minutes=10)
_FOR_ADMINS = ("admins_only", "host_only", "host_or_admin_only")


def run_or_ask(request: Request, name: str, text: str) -> Answer | None:
    """Run a command, or else ask what it has to know first."""
    waiting = {
        "command": name,
        "text": text,
        "asked": request.message_id,
        "as_group": request.as_group,
        "replied_to": request.replied_to,
        "mentioned": request.mentioned,
        "replied_to_message": request.replied_to_message,
        "chosen": request.chosen,
    }
    try:
        with transaction.atomic() if request.anonymous else nullcontext():
            return request.routes.run_command(request, name, text)
    except PersonNeeded:
        # Telegram hides who writes as a group or a channel, but it tells who taps a button.
        request.reply(reply_screens.who_are_you, waiting, slot=f"who:{request.message_id}")
    except MatchNeeded as needed:
        waiting |= {
            "by": request.person.pk if request.person else None,
            "choices": [Choice(match.code, match.phase) for match in needed.choices],
        }
        if needed.passed_over:
            match, why = needed.passed_over
            waiting["passed_over"] = [match.code, why.code, why.details]
        request.reply(reply_screens.which_match, waiting, slot=f"which:{request.message_id}")
    return None


@routes.tap("who")
def its_me(request: Request, asked: str) -> Answer | None:
    row = _question(request, "who", asked)
    if chosen := row.params.get("chosen"):
        request.chosen = Choice(*chosen)
    return _carry_out(request, row)


@routes.tap("which")
def choose_match(request: Request, asked: str, code: str) -> Answer | None:
    """An anonymous sender's question is open to anybody, and the command then runs as theirs."""
    row = _question(request, "which", asked)
    if row.params["by"] is not None and row.params["by"] != request.player.pk:
        raise Refusal("not_your_question")
    if code == reply_screens.NO_MATCH:
        _close(row)
        return None
    if timezone.now() - row.created_at > QUESTION_LASTS:
        _close(row)
        return Answer(_("That question is from a while ago. Send the command again."), alert=True)
    phases = dict(row.params["choices"])
    if code not in phases:
        raise Refusal("unknown_button")
    request.chosen = Choice(code, phases[code])
    return _carry_out(request, row)


def _question(request: Request, kind: str, asked: str) -> Outgoing:
    row = outbox.in_slot(request.chat.id, f"{kind}:{number(asked)}").first()
    if row is None:
        raise Refusal("stale")
    return row


def _carry_out(request: Request, row: Outgoing) -> Answer | None:
    request.is_tap = False  # So that a menu is sent anew rather than drawn on the question.
    request.replied_to = row.params.get("replied_to")
    request.mentioned = row.params.get("mentioned")
    request.replied_to_message = row.params.get("replied_to_message")
    try:
        answer = run_or_ask(request, row.params["command"], row.params["text"])
    except Refusal as refusal:
        if row.params.get("as_group") and refusal.code in _FOR_ADMINS:
            raise Refusal("admin_unseen") from None
        raise
    _close(row)
    return answer


def _close(row: Outgoing) -> None:
    """Of two taps that are handled side by side, this rolls the second back."""
    if not outbox.remove(row.chat_id, row.slot):
        raise Refusal("stale")
