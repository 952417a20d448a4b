"""/forgetme."""

from gamecore.actions.community import forgetting
from gamecore.refusal import Refusal
from telegrambot.inbound.request import Request
from telegrambot.inbound.routes import Where, on_command, on_start, on_tap
from telegrambot.screens.base import Answer
from telegrambot.text import _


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
    forgetting.start_forgetting(request.player)
    # Only a pop-up: a message would have to be stored with the person's id.
    if forgetting.is_under_way(request.user.id):
        not_yet = _(
            "There is a lot to go through, so I am still erasing. I will finish by myself. "
            "Tap the button again in a minute to see whether it is done."
        )
        return Answer(not_yet, alert=True)
    return Answer(_("Done. Your name and Telegram id are erased."), alert=True)
