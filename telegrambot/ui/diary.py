"""The diary's part in a game's own screens."""

from collections import defaultdict

from gamecore.models import Match
from gamecore.queries.diaries import revealed_diary
from telegrambot.text import Markup, _, italic
from telegrambot.ui.base import Button, Scene, tap


def diary_button(match: Match) -> Button:
    return tap(_("💭 Diary line"), "diary", match.code, match.phase)


def diary_asides(scene: Scene) -> defaultdict[int, list[Markup]]:
    """The diary lines of a finished match, by turn."""
    asides = defaultdict(list)
    for line in revealed_diary(scene.match):
        said = Markup("💭 {}: {}").format(scene.labels[line.seat], italic(line.text))
        asides[line.phase].append(said)
    return asides
