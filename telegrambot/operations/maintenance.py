"""What an operator sees of maintenance: that it is on, and whether it is safe to stop."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.timesince import timesince

from gamecore.actions import stops
from gamecore.models import Match
from gamecore.queries import maintenance
from telegrambot.models import Outgoing

# An ending is told in steps. One that takes longer than this has a chat that is out of reach.
ENDING_LASTS = timedelta(minutes=2)


def unfinished() -> QuerySet[Match]:
    """The quick matches that are under way, or whose ending has yet to be told."""
    untold = Outgoing.objects.filter(
        status=Outgoing.Status.PENDING,
        match__slow=False,
        match__ended_at__gt=timezone.now() - ENDING_LASTS,
    )
    busy = Q(pk__in=stops.under_way().values("pk")) | Q(pk__in=untold.values("match"))
    return Match.objects.filter(busy).defer("state").order_by("began_at", "pk")


def reminder() -> str:
    """For a terminal or the log. Empty while maintenance is off."""
    since = maintenance.since()
    if since is None:
        return ""
    length = timesince(since).replace("\xa0", " ")
    return (
        f"Maintenance has been on for {length}, so no quick match can begin. "
        "To end it: sasin maintenance off"
    )
