"""Why the bot will not play in a group, that it now will, and its goodbye."""

from gamecore.models import Room
from telegrambot.text import Markup, _, blocks
from telegrambot.ui import Scene, Screen, Screens

screens = Screens()


def why_not(room: Room) -> Markup:
    if room.admission == Room.Admission.BLOCKED:
        return _("This bot's operator has blocked this group, so I do not play here.")
    return _(
        "I play only in groups that this bot's operator has admitted. "
        "This one is waiting, and I will say so here if it is admitted."
    )


@screens.add("admission.refused")
def refused(scene: Scene) -> Screen | None:
    room = scene.room
    if room.served:
        return None
    number = _("This group's ID: {number}", number=Markup("<code>{}</code>").format(room.chat_id))
    button = scene.link(_("✉️ Write to the operator"), "feedback")
    return Screen(blocks(why_not(room), number), [[button]])


@screens.add("admission.admitted")
def admitted(scene: Scene) -> Screen | None:
    if not scene.room.served:
        return None
    return Screen(_("The operator has admitted this group. Send /new to open a lobby."))


@screens.add("admission.goodbye")
def goodbye(scene: Scene) -> Screen:
    return Screen(_("This bot's operator has asked me to leave this group. Its history is kept."))
