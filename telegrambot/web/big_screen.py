"""What a laptop or TV shows round the game. It is made from the group's scene and no other."""

from typing import Any

from gamecore.actions.community import parties
from gamecore.actions.turns import idling
from gamecore.models import PLAYING, Match
from telegrambot.games.live_table import TableScene
from telegrambot.web import addresses, lobby_page, notices, qr


def context(scene: TableScene) -> dict[str, Any]:
    match = scene.match
    if match.status == Match.Status.LOBBY:
        return scene.for_all(lobby_page.for_everybody) | {
            "seats": scene.seats,
            "host_id": match.host_id,
            "most": match.rules.max_seats,
            "moderator": match.moderator and match.moderator.name,
            "needs_a_host": parties.needs_a_host(match),
        }
    if match.status in PLAYING:
        return {
            "told": scene.for_all(notices.recent),
            "vote": scene.for_all(notices.open_vote),
            "idle": idling.called_off_at(match) is not None,
        }
    # Only at a party can whoever scans it open the next lobby.
    invitation = addresses.invitation_of(match) if parties.is_party(match) else None
    return {"invitation": invitation, "qr": invitation and qr.code_for(invitation)}
