"""People can follow one quick match at a time, so a second does not begin in the same topic."""

from django.db.models import QuerySet

from gamecore.models import LIVE, PLAYING, Match
from gamecore.refusal import Refusal
from gamecore.table import Table


def match_in_the_way(match: Match) -> Match | None:
    """The quick match that has to end before this one can begin."""
    playing = _rivals(match).filter(status__in=PLAYING).defer("state")
    return next((other for other in playing if other.thread_id == match.thread_id), None)


def require_free(match: Match) -> None:
    if other := match_in_the_way(match):
        raise Refusal("match_already_running", code=other.code)


def lock_rivals(table: Table) -> None:
    """Two may be about to begin at once. The older one locks the newer, so they take turns."""
    newer = _rivals(table.match).filter(pk__gt=table.match.pk).order_by("pk")
    list(newer.select_for_update(no_key=True).values("pk"))


def _rivals(match: Match) -> QuerySet[Match]:
    quick = match.room.matches.filter(status__in=LIVE, slow=False).exclude(pk=match.pk)
    return quick.none() if match.slow or match.in_private else quick.filter(in_private=False)
