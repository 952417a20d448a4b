"""A page's taps for its circles and guesses. `request.table` has checked who is let in."""

from urllib.parse import unquote

from gamecore.actions.hosting import watching
from gamecore.actions.talk import relays
from telegrambot.features.watching import watch_handlers
from telegrambot.handling import Request, Routes, number
from telegrambot.outbound import outbox

routes = Routes()


@routes.tap("tell")
def tell(request: Request, code: str, circle: str, text: str) -> None:
    relays.say(request.table(code), request.player, circle, unquote(text))


@routes.tap("mute")
def mute(request: Request, code: str, circle: str, on: str) -> None:
    table = request.table(code)
    relays.set_muted(table, request.player, circle, muted=bool(number(on)))
    outbox.refresh(request.player.telegram_id, f"mute:{circle}", table.match)


@routes.tap("predict")
def predict(request: Request, code: str, turn: str, riddle: str, target: str) -> None:
    """The page shows the guess, so a toast would only cover it."""
    watch_handlers.guess_at(request, request.table(code), turn, riddle, target)


@routes.tap("haunt")
def read_graveyard(request: Request, code: str, sure: str) -> None:
    """The page has asked already."""
    watching.enter_graveyard(request.table(code), request.player)
