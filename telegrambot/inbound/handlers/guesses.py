"""The guess at Kira that somebody who is out makes each turn."""

from gamecore.actions.talk import guesses
from gamecore.refusal import Refusal
from telegrambot.inbound.request import Request
from telegrambot.inbound.routes import on_tap
from telegrambot.screens.base import Answer, number
from telegrambot.screens.deathnote import out
from telegrambot.text import _


@on_tap("kira")
def guess_kira(request: Request, code: str, phase: str, target: str) -> Answer:
    if not request.private:
        raise Refusal("unknown_button")
    table = request.table(code)
    out.show_guess(table, guesses.make(table, request.player, number(phase), number(target)))
    return Answer(_("Noted. You will find out when the match ends."))
