"""The request for a diary line, and the reply once it is stored."""

from gamecore.actions.talk.diaries import ERASE, LINE_LIMIT
from gamecore.queries.diaries import own_line
from telegrambot.text import Markup, _, blocks, lines, spoiler
from telegrambot.ui import Scene, Screen, Screens

screens = Screens()


@screens.add("diary.ask")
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


@screens.add("diary.kept")
def kept(scene: Scene) -> Screen:
    if own_line(scene.seat, scene.params["phase"]):
        text = _("Kept. It stays secret until the end.")
    else:
        text = _("Erased.")
    return Screen(blocks(_heading(scene), text), silent=True)


def _heading(scene: Scene) -> Markup:
    return scene.heading(_("💭 Your diary for turn {turn}", turn=scene.params["phase"]))
