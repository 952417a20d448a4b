"""What somebody is told on entering the graveyard."""

from gamecore.queries import circles
from gamecore.table import Table
from telegrambot.features.relay import relay_screens
from telegrambot.text import Markup, _, blocks, in_a_line, italic, lines
from telegrambot.ui import Scene, Screen, Screens

screens = Screens()

GRAVEYARD = circles.GRAVEYARD.key


def who_hears() -> Markup:
    return _(
        "Nobody in play sees any of it, and neither does the Shinigami. "
        "Watchers can ask to read along."
    )


def only_reading() -> Markup:
    return _("You can read what those who are out say, but not write. Keep it to yourself.")


@screens.add("graveyard.welcome")
def welcome(scene: Scene) -> Screen | None:
    if scene.player not in circles.readers(Table(scene.match), GRAVEYARD):
        return None
    if scene.own_seat:
        text = blocks(
            in_a_line(
                _("Whatever you type to me now goes to the others who are out."), who_hears()
            ),
            italic(lines(relay_screens.limits(), relay_screens.how_long_kept())),
        )
    else:
        text = only_reading()
    muted = scene.player.pk in circles.muted(scene.match, GRAVEYARD)
    return Screen(
        blocks(scene.heading(_(relay_screens.TITLES[GRAVEYARD])), text),
        [[relay_screens.mute_button(scene.match, GRAVEYARD, muted=muted)]],
        silent=True,
    )
