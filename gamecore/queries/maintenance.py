"""Whether maintenance is on, and what it keeps from beginning."""

from datetime import datetime

from gamecore.db.prepared import Prepared
from gamecore.models import Maintenance, Match
from gamecore.refusal import Refusal

_since = Prepared(lambda: Maintenance.objects.values_list("since"))


def since() -> datetime | None:
    """None while it is off."""
    return next((row[0] for row in _since.rows()), None)


def is_on() -> bool:
    return since() is not None


def holds(match: Match) -> bool:
    """Whether this lobby has to wait. A slow match hardly notices a stop, so it never does."""
    return not match.slow and is_on()


def require_off() -> None:
    if is_on():
        raise Refusal("maintenance")
