"""The achievements, and each game's words for the standings. All are untranslated messages."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gamecore.achievements.career import Milestone
from gamecore.discovery import import_all
from gamecore.games import GAMES
from telegrambot.text import N_, Markup, _, bold


@dataclass(frozen=True)
class Achievement:
    emoji: str
    name: str
    terms: str

    def line(self, mark: str = "") -> Markup:
        return Markup("{} {} · {}").format(mark or self.emoji, bold(_(self.name)), _(self.terms))


@dataclass(frozen=True)
class GameWords:
    achievements: Mapping[str, Achievement] = field(default_factory=dict)
    characters: Mapping[str, str] = field(default_factory=dict)
    endings: Mapping[str, str] = field(default_factory=dict)


_MILESTONES: dict[str, Achievement] = {
    Milestone.FIRST_WIN: Achievement("🍎", N_("First Apple"), N_("Win a match.")),
    Milestone.HAT_TRICK: Achievement("🔥", N_("On a Roll"), N_("Win three matches in a row.")),
    Milestone.REGULAR: Achievement("🪑", N_("Regular"), N_("Play ten matches to the end.")),
}
_games: dict[str, GameWords] = {}


def declare(game: str, words: GameWords) -> None:
    _games[game] = words


def words_for(game: str) -> GameWords:
    import_all("telegrambot.screens")
    return _games.get(game, GameWords())


def catalogue() -> dict[str, Achievement]:
    of_games = (entry for game in GAMES for entry in words_for(game).achievements.items())
    return _MILESTONES | dict(of_games)
