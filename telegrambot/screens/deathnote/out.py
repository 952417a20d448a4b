"""What a player who is out gets in private."""

from gamecore.actions.table import Table
from gamecore.models import Seat
from gamecore.rules.base import Onlooker
from gamecore.rules.deathnote import How, View
from telegrambot.outbound import outbox
from telegrambot.screens.base import Scene, Screen, screen
from telegrambot.text import _, blocks


def turn_opened(table: Table, seat: Seat) -> None:
    """Called each turn for each seat that is out."""
    view: View = table.view(Onlooker.GROUP)
    if view.out[seat.index].turn == view.turn - 1:
        outbox.to_seat(table, seat, "deathnote.out")


@screen("deathnote.out")
def out(scene: Scene) -> Screen:
    view: View = scene.view
    killed = view.out[scene.seat.index].how is How.KILLED
    return Screen(
        blocks(
            scene.heading(
                _("🩸 Blood card: you were killed") if killed else _("🚔 You were arrested")
            ),
            _(
                "Keep your character secret until the match ends. "
                "Unless you are X, you can still win."
            ),
        ),
        picture="deathnote-blood" if killed else None,
    )
