"""An operator's broadcast, as a group sees it."""

from datetime import datetime

from django.utils import timezone

from gamecore.models import Room
from gamecore.timing.pace import SLOW_SECONDS, Pace
from telegrambot.models import Broadcast
from telegrambot.text import Markup, _, blocks, bold, current_language
from telegrambot.ui import Scene, Screen, Screens

screens = Screens()


@screens.add("broadcast")
def broadcast_screen(scene: Scene) -> Screen | None:
    """It checks again, since the room or the hour can change while it is in the outbox."""
    broadcast = Broadcast.objects.filter(pk=scene.params["broadcast"]).first()
    if broadcast is None or not broadcast.may_go_to(scene.room) or quiet_until(scene.room):
        return None
    return Screen(message(broadcast))


def message(broadcast: Broadcast) -> Markup:
    """In the current language. The panel's preview shows the same."""
    text = broadcast.texts[broadcast.language_for(current_language())]
    return blocks(bold(_("📣 From this bot's operator")), text)


def quiet_until(room: Room) -> datetime | None:
    """None outside the room's quiet hours."""
    now, pace = timezone.now(), Pace(SLOW_SECONDS, zone=room.zone, quiet=room.quiet_hours)
    return pace.after_quiet(now) if pace.is_quiet(now) else None
