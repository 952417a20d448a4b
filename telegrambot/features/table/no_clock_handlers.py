"""The buttons of a match whose turns have no clock."""

from gamecore.actions.gathering import lobby
from gamecore.actions.turns import idling
from telegrambot.handling import Answer, Request, Routes, number
from telegrambot.text import _

routes = Routes()


@routes.tap("noclock")
def set_no_clock(request: Request, code: str) -> None:
    lobby.set_no_clock(request.table_here(code), request.player)


@routes.tap("carryon")
def carry_on(request: Request, code: str, phase: str) -> Answer:
    idling.carry_on(request.table(code), request.player, number(phase))
    return Answer(_("Take your time."))
