"""Short messages to the group or to one player, which features and games share."""

from gamecore.models import Seat
from telegrambot.text import Markup, _, blocks, lines
from telegrambot.ui.base import Button, Scene, Screen
from telegrambot.ui.board import clock_line


def notice(scene: Scene, text: Markup, *buttons: Button, silent: bool = True) -> Screen:
    """A line for the group. A slow or scheduled match adds its code, as several can be live."""
    if scene.match.slow or scene.match.starts_at:
        text = Markup("{} <code>{}</code>").format(text, scene.match.code)
    return Screen(text, [buttons], silent=silent)


def private_notice(scene: Scene, title: str, text: str | None = None, *buttons: Button) -> Screen:
    """A short private message, headed by the room and the match that it is about."""
    return Screen(blocks(scene.heading(title), text), [buttons])


def move_reminder(scene: Scene, title: str, advice: str, *buttons: Button) -> Screen | None:
    """A private notice with the deadline. It is deleted once its reader owes no move."""
    if not (scene.same_phase and scene.owes_move):
        return None
    return private_notice(scene, title, lines(advice, clock_line(scene)), *buttons)


def subject_name(scene: Scene) -> Markup:
    """The name of the seat that the notice is about."""
    return scene.name(scene.params["about"])


def missed_warning(seat: Seat) -> Markup | None:
    """A line for the next prompt of somebody who has missed a deadline."""
    if not seat.missed_in_a_row:
        return None
    return _("⚠️ You missed the last deadline. Miss this one too, and a computer takes your seat.")
