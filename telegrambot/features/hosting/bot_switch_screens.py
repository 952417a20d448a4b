"""What a group with a live match is told by the bot that has replaced its old one."""

from telegrambot.text import _
from telegrambot.ui.base import Scene, Screen
from telegrambot.ui.notices import notice
from telegrambot.ui.screens import Screens

screens = Screens()


@screens.announcement("new_bot")
def new_bot(scene: Scene) -> Screen | None:
    if not scene.match.live:
        return None
    text = _(
        "📦 I have taken over from the old bot, and your seats came with me. "
        "Every player needs to press Start in my chat once, so that I can send their cards."
    )
    return notice(scene, text, scene.link(_("Open my chat"), "hello"), silent=False)
