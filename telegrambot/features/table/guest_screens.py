"""The one message that lists the guests who wait for the host."""

from gamecore import names
from gamecore.actions.hosting import invitations
from gamecore.models import Player
from telegrambot.text import _, bold, lines, listed, mention
from telegrambot.ui import Scene, Screen, Screens, tap

screens = Screens()

SLOT = "guests"


def waiting_by_label(scene: Scene) -> dict[str, Player]:
    """Two can give the same name, and the host has to tell their buttons apart."""
    guests: dict[str, Player] = {}
    for guest in invitations.waiting(scene.match):
        guests[names.unique_label(guest.name, [*scene.labels, *guests])] = guest
    return guests


@screens.add("guests.waiting", perishable=True)
def waiting(scene: Scene) -> Screen | None:
    match = scene.match
    if not (guests := waiting_by_label(scene)):
        return None
    host = match.host and mention(scene.label_of(match.host_id), match.host.telegram_id)
    text = lines(
        _("🎟 Waiting to join as a guest: {names}", names=listed(map(bold, guests))),
        _("{host}, let in only people whom you know.", host=host) if host else None,
    )
    buttons = [
        [
            tap(_("✅ Admit {name}", name=label), "admit", match.code, guest.pk, 1),
            tap(_("Decline"), "admit", match.code, guest.pk, 0),
        ]
        for label, guest in guests.items()
    ]
    return Screen(text, buttons)
