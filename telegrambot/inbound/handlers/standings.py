"""Records, rankings and past matches. No button names a person, so none can ask about another."""

from telegrambot.inbound.request import Request
from telegrambot.inbound.routes import Where, on_command, on_tap
from telegrambot.screens.base import number


@on_command("stats", Where.ANYWHERE)
@on_tap("stats")
def stats(request: Request, text: str = "") -> None:
    request.reply("stats", {"player": request.player.pk})


@on_tap("achievements")
def achievements(request: Request) -> None:
    request.reply("achievements", {"player": request.player.pk})


@on_command("top", Where.ANYWHERE)
@on_tap("top")
def top(request: Request, text: str = "") -> None:
    request.reply("top", {"player": request.player.pk})


@on_command("history", Where.ANYWHERE)
def history_command(request: Request, text: str) -> None:
    request.reply("history", {"page": 0})


@on_tap("history")
def history_tap(request: Request, page: str | None = None) -> None:
    if page is None:
        history_command(request, "")
    else:
        request.show("history", {"page": number(page)})
