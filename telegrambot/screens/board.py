"""The parts that every game's board has."""

from gamecore.models import Match, Seat
from telegrambot.screens.base import Button, Scene
from telegrambot.text import Markup, _, countdown, moment


def clock_line(scene: Scene) -> Markup | None:
    match, zone = scene.match, scene.room.zone
    if match.status == Match.Status.PAUSED:
        return _("⏸ Paused")
    if match.deadline is None:
        return None
    line = _("⏳ Deadline: {when}", when=countdown(match.deadline, zone))
    return Markup("{} ({})").format(line, moment(match.deadline, zone)) if match.slow else line


def seat_label(seat: Seat) -> str:
    """With a mark while a computer player stands in for its person."""
    return f"{seat.label} (🤖)" if seat.absence else seat.label


def table_buttons(scene: Scene) -> list[Button | None]:
    """The board's last row, for what is not a move."""
    return []
