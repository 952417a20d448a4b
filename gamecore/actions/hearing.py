"""Whether players can be heard. While they cannot, no timer fires."""

from datetime import timedelta

from django.utils import timezone

from gamecore.actions.transaction import writing
from gamecore.models import Hearing
from gamecore.prepared import Prepared

# The inbound side reports every few seconds, so a longer silence is an outage.
SILENCE_LIMIT = timedelta(seconds=10)

_heard_since = Prepared(lambda since: Hearing.objects.filter(interrupted=False, until__gte=since))


def is_hearing() -> bool:
    return bool(_heard_since.rows(timezone.now() - SILENCE_LIMIT))


def interrupt() -> None:
    """The inbound side has failed, or is only now starting."""
    with writing():
        Hearing.objects.update(interrupted=True)
