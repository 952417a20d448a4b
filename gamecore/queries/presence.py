"""Who is at a match's live table, and who can therefore be dealt cards without a chat."""

from django.utils import timezone

from gamecore.db.prepared import Prepared
from gamecore.models import GuestRequest, Match, Player, Presence

_present = Prepared(
    lambda match_id, now: Presence.objects.filter(match_id=match_id, until__gt=now).values_list(
        "player_id"
    )
)


def at_table(match: Match) -> set[int]:
    """The ids of the players who have it open."""
    return {player_id for (player_id,) in _present.rows(match.pk, timezone.now())}


def can_be_dealt_in(match: Match, player: Player) -> bool:
    """Whether their cards would reach them: in private, or else at the table."""
    if player.is_guest:
        admitted = player.guest_requests.filter(status=GuestRequest.Status.ADMITTED)
        return match.began_at is None and admitted.filter(invitation__match=match).exists()
    return player.reachable or player.pk in at_table(match)
