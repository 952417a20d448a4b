"""Where a match stands in its room's run of matches. Anybody in the room could count it."""

from typing import NamedTuple

from django.db.models import Q

from gamecore.models import Match


class Run(NamedTuple):
    first_code: str
    """Of the room's first match of the game."""
    earlier: int
    """How many began before this one."""
    code: str


def run_of(match: Match) -> Run:
    """Of a match that has begun. Later matches do not change it."""
    before = Q(began_at__lt=match.began_at) | Q(began_at=match.began_at, pk__lt=match.pk)
    earlier = Match.objects.filter(before, room_id=match.room_id, game=match.game)
    first = earlier.order_by("began_at", "pk").values_list("code", flat=True).first()
    return Run(first, earlier.count(), match.code) if first else Run(match.code, 0, match.code)
