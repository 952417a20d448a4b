"""Where a match stands in its room's run of matches. Anybody in the room could count it."""

from typing import NamedTuple

from django.db.models import Q

from gamecore.db.prepared import Prepared
from gamecore.models import Match

_earlier = Prepared(
    lambda room_id, game, began_at, pk: (
        Match.objects.filter(room_id=room_id, game=game)
        .filter(Q(began_at__lt=began_at) | Q(began_at=began_at, pk__lt=pk))
        .order_by("began_at", "pk")
        .values_list("code")
    )
)


class Run(NamedTuple):
    first_code: str
    """Of the room's first match of the game."""
    earlier: int
    """How many began before this one."""
    code: str


def run_of(match: Match) -> Run:
    """Of a match that has begun. Later matches do not change it."""
    earlier = _earlier.rows(match.room_id, match.game, match.began_at, match.pk)
    return Run(earlier[0][0] if earlier else match.code, len(earlier), match.code)
