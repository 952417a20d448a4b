"""What a game and its parts are called, in a chat and on a page."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gamecore.achievements.career import Milestone
from gamecore.models import Match
from telegrambot.text import N_, Markup, _, bold


@dataclass(frozen=True)
class Achievement:
    emoji: str
    name: str
    terms: str

    def line(self, mark: str = "") -> Markup:
        return Markup("{} {} · {}").format(mark or self.emoji, bold(_(self.name)), _(self.terms))


MILESTONES: dict[str, Achievement] = {
    Milestone.FIRST_WIN: Achievement("🍎", N_("First Apple"), N_("Win a match.")),
    Milestone.HAT_TRICK: Achievement("🔥", N_("On a Roll"), N_("Win three matches in a row.")),
    Milestone.REGULAR: Achievement("🪑", N_("Regular"), N_("Play ten matches to the end.")),
}


@dataclass(frozen=True, kw_only=True)
class GameWords:
    """Every text is an untranslated message, under the key that the rules store."""

    emoji: str
    title: str
    pitch: str
    """One sentence for the lobby."""
    presets: Mapping[str, str] = field(default_factory=dict)
    refusals: Mapping[str, str]
    """In 200 characters at most. The code of an illegal move is `game.code`."""
    achievements: Mapping[str, Achievement] = field(default_factory=dict)
    characters: Mapping[str, str] = field(default_factory=dict)
    endings: Mapping[str, str] = field(default_factory=dict)
    """Short, for the panel's lists and its CSV export."""
    headlines: Mapping[str, str] = field(default_factory=dict)
    """How the chat announces an ending, if there is more to say than who won."""
    house_rules: Mapping[str, str] = field(default_factory=dict)
    """The options that are on or off, which the panel's room form offers."""
    house_rule_names: Mapping[str, str] = field(default_factory=dict)
    """A word or two for each of those, where `house_rules` has a sentence."""
    messages: Mapping[str, str] = field(default_factory=dict)
    """What the admins' timeline calls a private message, by screen. The prompt is first."""

    def game_title(self) -> Markup:
        return Markup("{} {}").format(self.emoji, _(self.title))

    def match_title(self, match: Match) -> Markup:
        return Markup("{} · <code>{}</code>").format(bold(self.game_title()), match.code)


WORDS_BY_GAME: dict[str, GameWords] = {}
"""Filled by `games.registry`, so that one game's result can offer another without importing it."""
