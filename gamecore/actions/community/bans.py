"""Barring a person from every room."""

from gamecore.actions.hosting import absences
from gamecore.db.transaction import writing
from gamecore.models import Ban, Player, Seat
from gamecore.refusal import Refusal

REASON_LIMIT = 200


def ban(player: Player, reason: str) -> None:
    """They leave their lobbies, and computer players take their seats."""
    if player.telegram_id is None:
        raise Refusal("player_forgotten")
    if len(reason) > REASON_LIMIT:
        raise Refusal("too_long", limit=REASON_LIMIT)
    with writing():
        Ban.objects.update_or_create(
            key=Ban.key_for(player.telegram_id), defaults={"player": player, "reason": reason}
        )
        absences.withdraw_everywhere(player, Seat.Absence.KICKED)


def lift(ban: Ban) -> None:
    with writing():
        Ban.objects.filter(pk=ban.pk).delete()


def ban_on(player: Player) -> Ban | None:
    """By key, which also finds one from before they asked to be forgotten and came back."""
    return Ban.objects.filter(key=Ban.key_for(player.telegram_id)).first()
