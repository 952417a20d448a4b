"""/forgetme, with which a person has their name and Telegram id erased."""

from gamecore.actions.community import forgetting
from telegrambot.features.account import forgetting_screens
from telegrambot.handling import Answer, Request, Routes, Where
from telegrambot.text import _

routes = Routes()


@routes.start("forgetme")
@routes.command("forgetme", Where.ANYWHERE)
def forgetme(request: Request, text: str) -> Answer | None:
    if not request.private:
        return Answer(_("Send me that in our private chat."), start="forgetme_ask")
    request.reply(forgetting_screens.ask)
    return None


@routes.tap("forget", Where.PRIVATE)
def confirm(request: Request, confirmed: str) -> Answer | None:
    if confirmed != "yes":
        request.show(forgetting_screens.kept)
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
