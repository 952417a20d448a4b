"""Messages about the web panel: a sign-in link, and the notice that secrets were opened."""

from django.conf import settings

from telegrambot.models import PanelLink
from telegrambot.models.panel import LINK_LASTS
from telegrambot.text import _, blocks, bold, duration
from telegrambot.ui import Button, Scene, Screen, Screens
from telegrambot.ui.notices import notice

screens = Screens()


@screens.add("panel_link")
def panel_link(scene: Scene) -> Screen | None:
    link = PanelLink.usable().filter(pk=scene.params["link"], player=scene.player).first()
    if link is None:
        return None
    address = f"{settings.SASIN_PUBLIC_URL}/admin/link/{link.token}/"
    return Screen(
        blocks(
            bold(_("🗂 Your groups' panel")),
            _(
                "Past matches with their replays, players and settings. The link works once, "
                "within {length}. Do not pass it on.",
                length=duration(int(LINK_LASTS.total_seconds())),
            ),
        ),
        [[Button(_("Open the panel"), url=address)]],
        secret=True,
    )


@screens.announcement("secrets_seen")
def secrets_seen(scene: Scene) -> Screen:
    text = _("👁 This bot's operator has opened this match's secrets in the panel. It is on record.")
    return notice(scene, text, silent=False)
