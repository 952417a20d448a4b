"""The one message that lists the guests who wait for the host."""

from gamecore import names
from gamecore.actions.hosting import invitations
from telegrambot.text import _, bold, lines, listed, mention
from telegrambot.ui import Scene, Screen, Screens, tap

screens = Screens()

SLOT = "guests"


@screens.add("guests.waiting", perishable=True)
def waiting(scene: Scene) -> Screen | None:
    match = scene.match
    if not (guests := invitations.waiting(match)):
        return None
    # Two can give the same name, and the host has to tell their buttons apart.
    labels: list[str] = []
    for guest in guests:
        labels.append(names.unique_label(guest.name, [*scene.labels, *labels]))
    host = match.host and mention(scene.label_of(match.host_id), match.host.telegram_id)
    text = lines(
        _("🎟 Waiting to join as a guest: {names}", names=listed(map(bold, labels))),
        _("{host}, let in only people whom you know.", host=host) if host else None,
    )
    buttons = [
        [
            tap(_("✅ Admit {name}", name=label), "admit", match.code, guest.pk, 1),
            tap(_("Decline"), "admit", match.code, guest.pk, 0),
        ]
        for guest, label in zip(guests, labels, strict=True)
    ]
    return Screen(text, buttons)
