"""The games on Telegram, listed."""

import unicodedata

import regex

from gamecore.games import DEATH_NOTE, PHANTOM
from gamecore.models import Match
from telegrambot.games.base import TelegramGame
from telegrambot.games.deathnote import first_case as deathnote_case
from telegrambot.games.deathnote import game as deathnote
from telegrambot.games.first_case import FirstCase
from telegrambot.games.phantom import first_case as phantom_case
from telegrambot.games.phantom import game as phantom
from telegrambot.text import Markup
from telegrambot.ui.game_words import MILESTONES, WORDS_BY_GAME, Achievement

TELEGRAM_GAMES: dict[str, TelegramGame] = {
    DEATH_NOTE.rules.key: deathnote.GAME,
    PHANTOM.rules.key: phantom.GAME,
}
WORDS_BY_GAME.update({key: game.words for key, game in TELEGRAM_GAMES.items()})
# For each game that has a script.
FIRST_CASES: dict[str, FirstCase] = {
    DEATH_NOTE.rules.key: deathnote_case.FIRST_CASE,
    PHANTOM.rules.key: phantom_case.FIRST_CASE,
}
# Japanese puts no space after a name: `デスノート3分`, `怪人、明日21時`.
_RUN_ON_NAME = regex.compile(
    r"^(\L<names>)(?:、|[をで]?(?=[0-9\p{Han}]))",
    names=[name for game in TELEGRAM_GAMES.values() for name in game.aliases if not name.isascii()],
)


def game_title(game: str) -> Markup:
    return TELEGRAM_GAMES[game].words.game_title()


def match_title(match: Match) -> Markup:
    return TELEGRAM_GAMES[match.game].words.match_title(match)


def all_achievements() -> dict[str, Achievement]:
    games = TELEGRAM_GAMES.values()
    return MILESTONES | dict(entry for game in games for entry in game.words.achievements.items())


def split_game(text: str) -> tuple[str | None, str]:
    """The game that the text names at its start or end, however it is spaced, and the rest."""
    words = _RUN_ON_NAME.sub(r"\1 ", unicodedata.normalize("NFKC", text)).split()
    for size in range(min(len(words), 4), 0, -1):
        for named, rest in ((words[:size], words[size:]), (words[-size:], words[:-size])):
            for key, game in TELEGRAM_GAMES.items():
                if "".join(named).casefold() in game.aliases:
                    return key, " ".join(rest)
    return None, " ".join(words)
