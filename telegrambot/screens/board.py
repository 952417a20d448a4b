"""The parts that every game's board has."""

from django.utils import timezone

from gamecore.actions.handovers import in_first_round
from gamecore.actions.table import Table
from gamecore.models import Match, Seat
from telegrambot.screens.base import Button, Scene, tap
from telegrambot.text import Markup, _, countdown, moment


def clock_line(scene: Scene) -> Markup | None:
    match, zone = scene.match, scene.room.zone
    if match.status == Match.Status.PAUSED:
        return _("⏸ Paused")
    if match.deadline is None:
        # A slow note is read hours later. Its clock starts once all are out, so never sooner.
        if match.slow and scene.private and match.status == Match.Status.RUNNING:
            earliest = match.pace.deadline(
                timezone.now(), None if match.daily_at else match.seconds_left
            )
            return _("⏳ Deadline: {when}", when=moment(earliest, zone))
        return None
    if match.moderated and not match.daily_at and match.deadline <= timezone.now():
        return _("⏳ Time is up. The Shinigami may collect at any moment.")
    line = _("⏳ Deadline: {when}", when=countdown(match.deadline, zone))
    return Markup("{} ({})").format(line, moment(match.deadline, zone)) if match.slow else line


def seat_label(seat: Seat) -> str:
    """With a mark while a computer player stands in for its person."""
    return seat.label if seat.absence in ("", Seat.Absence.RETIRED) else f"{seat.label} (🤖)"


def table_buttons(scene: Scene) -> list[Button | None]:
    """The board's last row, for what is not a move."""
    match = scene.match
    latecomers = not scene.room.private and any(seat.player_id is None for seat in scene.seats)
    may_join = latecomers and in_first_round(Table(match))
    return [tap(_("🙋 Join"), "join", match.code) if may_join else None, menu_button(match)]


def menu_button(match: Match) -> Button:
    return tap(_("⚙️ Table"), "table", match.code, "open")


def chair_button(match: Match) -> Button | None:
    """For a lobby."""
    if not match.rules.has_moderator or match.moderator_id or match.room.private:
        return None
    return tap(_("🍎 Be the Shinigami"), "chair", match.code)


def chair_line(match: Match) -> Markup | None:
    """For a lobby."""
    if match.moderator is None:
        return None
    name = match.moderator.name + (" 👑" if match.moderator_id == match.host_id else "")
    return _("🍎 Shinigami: {name} (unrated match)", name=name)
