"""People can follow one quick match at a time, so a second does not begin in the same topic."""

from gamecore.models import LIVE, PLAYING, Match
from gamecore.refusal import Refusal
from gamecore.table import Table


def match_in_the_way(table: Table) -> Match | None:
    """The quick match that has to end before this one can begin."""
    match = table.match
    if match.slow:
        return None
    others = match.room.matches.filter(status__in=LIVE, slow=False).exclude(pk=match.pk)
    # Two may be due at the same moment. The older one locks the newer, so they take turns.
    list(others.filter(pk__gt=match.pk).select_for_update(no_key=True).order_by("pk").values("pk"))
    playing = others.filter(status__in=PLAYING).defer("state")
    return next((other for other in playing if other.thread_id == match.thread_id), None)


def require_free(table: Table) -> None:
    if other := match_in_the_way(table):
        raise Refusal("match_already_running", code=other.code)
