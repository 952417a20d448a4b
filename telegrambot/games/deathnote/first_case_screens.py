"""The first case's opening, which stands in for the board. Its notes are the usual ones."""

from telegrambot.games.deathnote import first_case_lines
from telegrambot.text import _, blocks
from telegrambot.ui import Scene, Screen, Screens, tap

screens = Screens()


@screens.add("deathnote.first_case")
def opening(scene: Scene) -> Screen | None:
    if not scene.match.live:
        return None
    return Screen(
        blocks(scene.heading(_("🔰 Your first case")), first_case_lines.at_the_opening(scene)),
        [[tap(_("🗣 Question"), "ask", scene.match.code, style="primary")]],
        picture="deathnote-l",
    )
