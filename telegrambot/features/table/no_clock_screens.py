"""The question that comes before a forgotten match is called off."""

from gamecore.actions.turns import idling
from telegrambot.text import _, countdown
from telegrambot.ui import Scene, Screen, Screens, tap
from telegrambot.ui.notices import notice

screens = Screens()


@screens.announcement("idle", perishable=True)
def still_playing(scene: Scene) -> Screen | None:
    match = scene.match
    ends_at = idling.called_off_at(match)
    if ends_at is None or not scene.same_phase:
        return None
    text = _(
        "💤 Are you still playing? If nobody answers or moves, I call the match off: {when}",
        when=countdown(ends_at, scene.room.zone),
    )
    button = tap(_("We are still playing"), "carryon", match.code, match.phase, style="primary")
    return notice(scene, text, button, silent=False)
