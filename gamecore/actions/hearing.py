"""Whether players can be heard. While they cannot, no timer fires."""

from datetime import datetime, timedelta

from django.utils import timezone

from gamecore.actions.transaction import writing
from gamecore.models import Hearing
from gamecore.prepared import Prepared

# The inbound side reports every few seconds, so a longer silence is an outage.
SILENCE_LIMIT = timedelta(seconds=10)

_heard_until = Prepared(lambda: Hearing.objects.filter(interrupted=False).values_list("until"))


def is_hearing(through: datetime | None = None) -> bool:
    """With `through`, also whether every tap that was made before then has been handled."""
    until = heard_until()
    return until is not None and (through is None or through <= until)


def heard_until() -> datetime | None:
    """None while players are not heard."""
    until: datetime | None = next((row[0] for row in _heard_until.rows()), None)
    # A report from the future is from before the clock stepped back.
    return until if until and abs(timezone.now() - until) <= SILENCE_LIMIT else None


def interrupt() -> None:
    """The inbound side has failed, or is only now starting."""
    with writing():
        Hearing.objects.update(interrupted=True)
