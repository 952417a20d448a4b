"""A game's manual as a part of the page, for a guest has no /rules. It is fetched when wanted."""

from functools import cache

from django.utils import translation

from telegrambot.games.live_table import picture_url
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.text import current_language
from telegrambot.ui.html import render


def address_for(game: str) -> str:
    return f"/table/guide/{current_language()}/{game}"


@cache
def draw(game: str, language: str) -> str:
    with translation.override(language):
        overview, *pages = TELEGRAM_GAMES[game].guide.pages().values()
        return render(
            "web/guide.html",
            overview=overview,
            pages=[(page, page.picture and picture_url(page.picture)) for page in pages],
        )
