"""People can follow one quick match at a time, so a second does not begin in the same topic."""

from collections.abc import Collection

from django.db.models import QuerySet

from gamecore.models import LIVE, PLAYING, UNFINISHED, Match, Room
from gamecore.refusal import Refusal
from gamecore.table import Table


def match_in_the_way(match: Match) -> Match | None:
    """The quick match that has to end before this one can begin."""
    if not (match.slow or match.in_private):
        # A tournament is in the way between its rounds too.
        tables = match.room.matches.filter(tournament__stage__in=UNFINISHED)
        if table := tables.filter(topic_id=match.thread_id).defer("state").last():
            return table
    playing = _rivals(match).filter(status__in=PLAYING).defer("state")
    return next((other for other in playing if other.thread_id == match.thread_id), None)


def require_free(match: Match) -> None:
    if other := match_in_the_way(match):
        if other.tournament_id:
            raise Refusal("tournament_is_on")
        raise Refusal("match_already_running", code=other.code)


def require_no_tournament(room: Room, topic_id: int) -> None:
    if room.tournaments.filter(stage__in=UNFINISHED, topic_id=topic_id).exists():
        raise Refusal("tournament_is_on")


def require_no_quick_match(room: Room, topic_id: int, statuses: Collection[str]) -> None:
    """For a tournament, which takes a quick match's place."""
    for match in room.matches.filter(status__in=statuses, in_private=False).defer("state"):
        if match.is_quick_and_current and match.thread_id == topic_id:
            code = "match_already_running" if match.began_at else "lobby_already_open"
            raise Refusal(code, code=match.code)


def lock_rivals(table: Table) -> None:
    """Two may be about to begin at once. The older one locks the newer, so they take turns."""
    newer = _rivals(table.match).filter(pk__gt=table.match.pk).order_by("pk")
    list(newer.select_for_update(no_key=True).values("pk"))


def _rivals(match: Match) -> QuerySet[Match]:
    quick = match.room.matches.filter(status__in=LIVE, slow=False).exclude(pk=match.pk)
    return quick.none() if match.slow or match.in_private else quick.filter(in_private=False)
