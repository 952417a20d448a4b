"""/stats, /top and /history. No button names a person, so nobody can ask about another."""

from gamecore.queries.seasons import YEARS
from gamecore.refusal import Refusal
from telegrambot.features.standings import history_screens, season_screens, standings_screens
from telegrambot.handling import Answer, Request, Routes, Where, number
from telegrambot.outbound import untold_results
from telegrambot.text import _
from telegrambot.ui import Screens

routes = Routes()


def _word_if_held(request: Request) -> Answer | None:
    """To a command it is a message, and one is enough however many people ask."""
    screens = Screens(history_screens.screens, season_screens.screens, standings_screens.screens)
    held = untold_results.held_in(request.chat.id, screens)
    if held == 1 or (held and request.is_tap):
        return Answer(_("⏳ One moment. I will answer once I have told the latest news."))
    return None


@routes.command("stats", Where.ANYWHERE)
@routes.tap("stats")
def stats(request: Request, text: str = "") -> Answer | None:
    request.reply(standings_screens.stats, {"player": request.player.pk})
    return _word_if_held(request)


@routes.tap("achievements")
def achievements(request: Request) -> Answer | None:
    request.reply(standings_screens.achievements, {"player": request.player.pk})
    return _word_if_held(request)


@routes.command("top", Where.ANYWHERE)
@routes.tap("top")
def top(request: Request, text: str = "") -> Answer | None:
    request.reply(standings_screens.top, {"player": request.player.pk})
    return _word_if_held(request)


@routes.tap("seasons")
def seasons(request: Request) -> Answer | None:
    if request.private:
        # A season is a group's own. In private, /top has one's place in each.
        return top(request, "")
    request.reply(season_screens.season_page, {"player": request.player.pk})
    return _word_if_held(request)


@routes.tap("season")
def turn_to_season(request: Request, year: str, month: str) -> Answer | None:
    if request.private or number(year) not in YEARS or not 1 <= number(month) <= 12:
        raise Refusal("unknown_button")
    season = [number(year), number(month)]
    request.show(season_screens.season_page, {"player": request.player.pk, "season": season})
    return _word_if_held(request)


@routes.command("history", Where.ANYWHERE)
def history_command(request: Request, text: str) -> Answer | None:
    request.reply(history_screens.history, {"page": 0})
    return _word_if_held(request)


@routes.tap("history")
def history_tap(request: Request, page: str | None = None) -> Answer | None:
    if page is None:
        return history_command(request, "")
    request.show(history_screens.history, {"page": number(page)})
    return _word_if_held(request)
