"""/stats, /top and /history. No button names a person, so nobody can ask about another."""

from gamecore.queries.seasons import YEARS
from gamecore.refusal import Refusal
from telegrambot.features.standings import history_screens, season_screens, standings_screens
from telegrambot.handling import Request, Routes, Where, number

routes = Routes()


@routes.command("stats", Where.ANYWHERE)
@routes.tap("stats")
def stats(request: Request, text: str = "") -> None:
    request.reply(standings_screens.stats, {"player": request.player.pk})


@routes.tap("achievements")
def achievements(request: Request) -> None:
    request.reply(standings_screens.achievements, {"player": request.player.pk})


@routes.command("top", Where.ANYWHERE)
@routes.tap("top")
def top(request: Request, text: str = "") -> None:
    request.reply(standings_screens.top, {"player": request.player.pk})


@routes.tap("seasons")
def seasons(request: Request) -> None:
    if request.private:
        # A season is a group's own. In private, /top has one's place in each.
        top(request, "")
    else:
        request.reply(season_screens.season_page, {"player": request.player.pk})


@routes.tap("season")
def turn_to_season(request: Request, year: str, month: str) -> None:
    if request.private or number(year) not in YEARS or not 1 <= number(month) <= 12:
        raise Refusal("unknown_button")
    season = [number(year), number(month)]
    request.show(season_screens.season_page, {"player": request.player.pk, "season": season})


@routes.command("history", Where.ANYWHERE)
def history_command(request: Request, text: str) -> None:
    request.reply(history_screens.history, {"page": 0})


@routes.tap("history")
def history_tap(request: Request, page: str | None = None) -> None:
    if page is None:
        history_command(request, "")
    else:
        request.show(history_screens.history, {"page": number(page)})
