"""/panel: a group's admin gets a link to the web panel, in private."""

import secrets

from django.conf import settings
from django.utils import timezone

from gamecore.actions.community import languages
from gamecore.actions.gathering import lobby
from gamecore.models import Room
from gamecore.refusal import Refusal
from telegrambot.features.account import panel_screens
from telegrambot.handling import Answer, Request, Routes, Where, number
from telegrambot.models import PanelLink
from telegrambot.models.panel import LINK_LASTS
from telegrambot.outbound import outbox
from telegrambot.text import _

routes = Routes()

# For each room, Telegram has to be asked whether they are an admin.
ROOMS_TRIED_IN_PRIVATE = 3


@routes.command("panel", Where.ANYWHERE)
def panel(request: Request, text: str) -> Answer | None:
    _require_address()
    if request.private:
        _send_link(request, _known_room(request))
        return None
    request.require_admin(request.room)
    if not request.player.reachable:
        return Answer(_("Your link is for your eyes only."), start=f"panel_{request.room.pk}")
    _send_link(request, request.room)
    return Answer(_("I sent you the link in private."))


@routes.start("panel")
def panel_after_start(request: Request, room_id: str) -> None:
    _require_address()
    room = Room.objects.filter(pk=number(room_id), private=False).first()
    if room is None:
        raise Refusal("admins_only")
    request.require_admin(room)
    _send_link(request, room)


def _require_address() -> None:
    if not settings.SASIN_PUBLIC_URL:
        raise Refusal("panel_has_no_address")


def _known_room(request: Request) -> Room:
    earlier = PanelLink.objects.filter(player=request.player, room__reachable=True)
    newest_first = earlier.select_related("room").order_by("-expires_at", "-pk")
    for link in newest_first[:ROOMS_TRIED_IN_PRIVATE]:
        if request.is_admin(link.room):
            return link.room
    raise Refusal("panel_from_a_group")


def _send_link(request: Request, room: Room) -> None:
    lobby.require_not_banned(request.player)
    languages.copy_room_language(room, request.player)
    link, _created = PanelLink.objects.update_or_create(
        player=request.player,
        room=room,
        defaults={"nonce": secrets.token_urlsafe(18), "expires_at": timezone.now() + LINK_LASTS},
    )
    outbox.to_player(request.player, panel_screens.panel_link, {"link": link.pk})
