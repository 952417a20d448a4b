"""Asking for a diary line, and showing the lines once the match is over."""

from collections import defaultdict

from gamecore.actions.talk.diaries import ERASE, LINE_LIMIT
from gamecore.models import Match
from gamecore.queries.diaries import own_line, revealed_diary
from telegrambot.screens.base import Button, Scene, Screen, screen, tap
from telegrambot.screens.refusals import reasons
from telegrambot.text import N_, Markup, _, blocks, italic, lines, spoiler


def diary_button(match: Match) -> Button:
    return tap(_("💭 Diary line"), "diary", match.code, match.phase)


def diary_asides(scene: Scene) -> defaultdict[int, list[Markup]]:
    """By turn."""
    asides = defaultdict(list)
    for line in revealed_diary(scene.match):
        said = Markup("💭 {}: {}").format(scene.labels[line.seat], italic(line.text))
        asides[line.phase].append(said)
    return asides


@screen("diary.ask")
def ask(scene: Scene) -> Screen:
    line = own_line(scene.seat, scene.params["phase"])
    advice = _(
        "Reply with one sentence of up to {limit} characters. Nobody sees it until the match "
        "is over, and then it appears in the story.",
        limit=LINE_LIMIT,
    )
    replacing = _("It replaces this one, and {erase} erases it:", erase=ERASE)
    return Screen(
        blocks(_heading(scene), advice, lines(replacing, spoiler(line)) if line else None),
        secret=True,
        silent=True,
        asks_reply=True,
    )


@screen("diary.kept")
def kept(scene: Scene) -> Screen:
    if own_line(scene.seat, scene.params["phase"]):
        text = _("Kept. It stays secret until the end.")
    else:
        text = _("Erased.")
    return Screen(blocks(_heading(scene), text), silent=True)


def _heading(scene: Scene) -> Markup:
    return scene.heading(_("💭 Your diary for turn {turn}", turn=scene.params["phase"]))


reasons(
    diary_too_late=N_("That turn's note has been collected. You can add a line to the next one."),
    diary_empty=N_("There is nothing in that line that I could show."),
)
