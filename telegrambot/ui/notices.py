"""The parts of a notice about something outside the rules."""

from gamecore.models import Seat
from telegrambot.text import Markup, _
from telegrambot.ui.base import Button, Scene, Screen


def notice(scene: Scene, text: Markup, *buttons: Button, silent: bool = True) -> Screen:
    """A line for the group. A slow or scheduled match signs it: others are played beside it."""
    if scene.match.slow or scene.match.starts_at:
        text = Markup("{} <code>{}</code>").format(text, scene.match.code)
    return Screen(text, [buttons], silent=silent)


def subject_name(scene: Scene) -> Markup:
    return scene.name(scene.params["about"])


def missed_warning(seat: Seat) -> Markup | None:
    """For the seat's next prompt."""
    if not seat.missed_in_a_row:
        return None
    return _("⚠️ You missed the last deadline. Miss this one too, and a computer takes your seat.")
