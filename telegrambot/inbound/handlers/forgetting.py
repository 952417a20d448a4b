"""/forgetme, and erasing what the bot itself has stored of a person."""

import json
from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from gamecore.actions import forgetting
from gamecore.actions.forgetting import player_forgotten
from gamecore.actions.refusal import Refusal
from gamecore.models import Player
from telegrambot.inbound.request import Request
from telegrambot.inbound.routes import Where, on_command, on_start, on_tap
from telegrambot.models import FailedUpdate, Outgoing, PanelLink
from telegrambot.screens.base import Answer
from telegrambot.text import _

# The only screens whose parameters hold words rather than numbers.
_WORDY_SCREENS = ("answer", "who_are_you")


@on_command("forgetme", Where.ANYWHERE)
def forgetme(request: Request, text: str) -> Answer | None:
    if not request.private:
        return Answer(_("Send me that in our private chat."), start="forgetme_ask")
    request.reply("forget")
    return None


@on_start("forgetme")
def forgetme_link(request: Request, rest: str) -> None:
    request.reply("forget")


@on_tap("forget")
def confirm(request: Request, confirmed: str) -> Answer | None:
    if not request.private:
        raise Refusal("unknown_button")
    if confirmed != "yes":
        request.show("forget.kept")
        return None
    forgetting.forget(request.player)
    # Only a pop-up: a message would have to be stored with the person's id.
    return Answer(_("Done. Your name and Telegram id are erased."), alert=True)


@receiver(player_forgotten)
def _erase_traffic(player: Player, telegram_id: int, known_as: set[str], **_rest: Any) -> None:
    Outgoing.objects.filter(Q(chat_id=telegram_id) | Q(player=player)).delete()
    PanelLink.objects.filter(player=player).delete()
    for row in Outgoing.objects.filter(screen__in=_WORDY_SCREENS).only("params"):
        if (text := forgetting.without(known_as, row.params["text"])) != row.params["text"]:
            Outgoing.objects.filter(pk=row.pk).update(params=row.params | {"text": text})
    for failed in FailedUpdate.objects.iterator():
        if str(telegram_id) in json.dumps(failed.payload) + failed.traceback:
            failed.delete()
        else:
            failed.payload = _without_names(failed.payload, known_as)
            failed.traceback = forgetting.without(known_as, failed.traceback)
            failed.save()


def _without_names(value: Any, known_as: set[str], key: str = "") -> Any:
    """Somebody else's tap carries the tapped message, which can name this person."""
    if isinstance(value, dict):
        return {name: _without_names(item, known_as, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_without_names(item, known_as) for item in value]
    return forgetting.without(known_as, value) if key in ("text", "caption") else value
