"""The matches whose people would notice if Sasin stopped now, and how they are told."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from gamecore.actions.turns import clock, pauses
from gamecore.models import PLAYING, Hearing, Match
from gamecore.table import locked_table

# A first case stays open for a day, long after its learner has wandered off.
_LEARNER_GONE_AFTER = timedelta(minutes=5)
SLOT = "stopping"


def under_way() -> QuerySet[Match]:
    """Quick matches that are being played or on a break. One that has lost its chat is not."""
    # A first case's deadline is the idle limit, counted from the last sign of life.
    left_alone = timezone.now() + timedelta(seconds=clock.GUIDED_IDLE_SECONDS) - _LEARNER_GONE_AFTER
    playing = Q(status=Match.Status.RUNNING) | Q(
        status=Match.Status.PAUSED, stop_reason=pauses.BREAK
    )
    quick = Match.objects.filter(playing, slow=False)
    return quick.exclude(guided=True, deadline__lt=left_alone)


def tell(match_id: int, until: datetime) -> None:
    """Say that the clock is stopped. The notice is shown to nobody after `until`."""
    with locked_table(pk=match_id) as table:
        # Several processes can stop together.
        heard_until = Hearing.objects.values("until")[:1]
        told = table.match.timeline.filter(kind="stopping", created_at__gte=heard_until)
        if table.match.status in PLAYING and not told.exists():
            table.announce("stopping", slot=SLOT, until=until.timestamp())
