"""The buttons under a match's last message."""

from telegrambot.text import _
from telegrambot.ui.addresses import replay_address
from telegrambot.ui.base import Button, Scene, tap


def closing_buttons(scene: Scene) -> list[list[Button | None]]:
    address = replay_address(scene.match)
    replay = Button(_("🎞 Watch the replay"), url=address) if address else None
    return [[rematch_button(scene), replay]]


def rematch_button(scene: Scene) -> Button:
    match = scene.match
    again = ("practice", match.game, "") if scene.room.private else ("rematch", match.code)
    return tap(_("🔁 Rematch"), *again, style="primary")
