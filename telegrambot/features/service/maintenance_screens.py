"""Why a match cannot begin during maintenance, and why a clock stands still during a stop."""

from django.utils import timezone

from gamecore.actions import receiving
from gamecore.models import Match
from gamecore.queries import maintenance
from telegrambot.features.schedule.sheet_screens import start_line
from telegrambot.games.registry import game_title, match_title
from telegrambot.text import Markup, _, lines
from telegrambot.ui import Scene, Screen, Screens, tap
from telegrambot.ui.notices import notice, private_notice

screens = Screens()


@screens.announcement("maintenance", perishable=True)
def held(scene: Scene) -> Screen | None:
    match = scene.match
    if not _is_held(match):
        return None
    if match.starts_at:
        return Screen(lines(match_title(match), _start_waits()))
    text = _(
        "🔧 Maintenance is coming up, so this match cannot begin yet. "
        "Your seats are kept, and I will say when it can."
    )
    return notice(scene, text)


@screens.private_notice("maintenance", perishable=True)
def held_in_private(scene: Scene) -> Screen | None:
    match = scene.match
    return (
        private_notice(scene, game_title(match.game), _start_waits()) if _is_held(match) else None
    )


@screens.announcement("maintenance_over", perishable=True)
def released(scene: Scene) -> Screen | None:
    match = scene.match
    if not _is_released(match):
        return None
    if match.starts_at:
        return Screen(lines(match_title(match), _new_time(match)))
    return notice(scene, _("✅ Maintenance is over, so the match can begin."), silent=False)


@screens.private_notice("maintenance_over", perishable=True)
def released_in_private(scene: Scene) -> Screen | None:
    match = scene.match
    signed_up = scene.own_seat or match.moderator_id == scene.player.pk
    if not (signed_up and _is_released(match)):
        return None
    leave = tap(_("I can't make it"), "decline", match.code)
    return private_notice(scene, game_title(match.game), _new_time(match), leave)


@screens.announcement("stopping")
def stopping(scene: Scene) -> Screen | None:
    """Only the process that is stopping may send it. To the next one, it is no longer true."""
    if timezone.now().timestamp() > scene.params["until"] or receiving.is_receiving():
        return None
    text = _(
        "🔌 I am shutting down for now, so your clock is stopped. "
        "Nothing is lost, and the match goes on when I am back."
    )
    return notice(scene, text, silent=False)


def _is_held(match: Match) -> bool:
    due = match.starts_at is None or match.starts_at <= timezone.now()
    return match.status == Match.Status.LOBBY and due and maintenance.holds(match)


def _is_released(match: Match) -> bool:
    return match.status == Match.Status.LOBBY and not maintenance.holds(match)


def _start_waits() -> Markup:
    return _(
        "🔧 Maintenance is coming up, so this match begins later. "
        "You stay signed up, and I will tell you the new time."
    )


def _new_time(match: Match) -> Markup:
    return lines(_("✅ Maintenance is over, and the match has a new time."), start_line(match))
