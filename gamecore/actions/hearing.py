"""Whether players can be heard. While they cannot, no timer fires."""

from datetime import timedelta

from django.utils import timezone

from gamecore.actions.transaction import writing
from gamecore.models import Hearing

# The inbound side reports every few seconds, so a longer silence is an outage.
SILENCE_LIMIT = timedelta(seconds=10)


def is_hearing() -> bool:
    recent = timezone.now() - SILENCE_LIMIT
    return Hearing.objects.filter(interrupted=False, until__gte=recent).exists()


def interrupt() -> None:
    """The inbound side has failed, or is only now starting."""
    with writing():
        Hearing.objects.update(interrupted=True)
