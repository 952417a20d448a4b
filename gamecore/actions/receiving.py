"""Whether the bot is receiving its players' updates. While it is not, no timer fires."""

from datetime import datetime, timedelta

from django.utils import timezone

from gamecore.db.prepared import Prepared
from gamecore.db.transaction import writing
from gamecore.models import Hearing

# The inbound side reports every few seconds, so a longer silence is an outage.
SILENCE_LIMIT = timedelta(seconds=10)

_received_until = Prepared(lambda: Hearing.objects.filter(interrupted=False).values_list("until"))


def is_receiving(through: datetime | None = None) -> bool:
    """With `through`, also whether every tap that was made before then has been handled."""
    until = received_until()
    return until is not None and (through is None or through <= until)


def received_until() -> datetime | None:
    """The moment until which every update has been handled. None during an outage."""
    until: datetime | None = next((row[0] for row in _received_until.rows()), None)
    # A report from the future is from before the clock stepped back.
    return until if until and abs(timezone.now() - until) <= SILENCE_LIMIT else None


def interrupt() -> None:
    """The inbound side has failed, or is only now starting."""
    with writing():
        Hearing.objects.update(interrupted=True)
