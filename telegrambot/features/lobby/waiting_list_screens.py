"""News of a group's next lobby, for those who asked for it."""

from gamecore.models import Match
from telegrambot.features.lobby.lobby_parts import pace_line
from telegrambot.games.registry import match_title
from telegrambot.text import _, blocks, bold, lines
from telegrambot.ui import Scene, Screen, Screens
from telegrambot.ui.notices import private_notice

screens = Screens()


@screens.add("table.watching")
def watching(scene: Scene) -> Screen:
    text = _("🔔 I will tell you when the next lobby opens in {room}.", room=bold(scene.room.title))
    return Screen(text)


@screens.private_notice("lobby_open", perishable=True)
def lobby_open(scene: Scene) -> Screen | None:
    match = scene.match
    if match.status != Match.Status.LOBBY:
        return None
    advice = _("To hear of the one after this too, send /notify in the group again.")
    text = blocks(lines(match_title(match), pace_line(match)), advice)
    join = scene.link(_("🙋 Join"), f"join_{match.code}")
    return private_notice(scene, _("🔔 A lobby is open"), text, join)
