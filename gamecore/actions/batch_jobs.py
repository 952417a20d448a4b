"""Work that was too long for one transaction. The worker does the rest in batches."""

import logging
from collections.abc import Callable, Iterator
from functools import partial

from gamecore.actions import standings
from gamecore.actions.community import forgetting
from gamecore.db.transaction import DATABASE_OUTAGE
from gamecore.models import Erasure, Player, Recount, Room

logger = logging.getLogger(__name__)


def do_one_batch() -> bool:
    """Returns whether there was one to do. A job that fails holds up no other."""
    for job, batch in _jobs():
        try:
            batch()
        except DATABASE_OUTAGE:
            raise
        except Exception as error:
            # No traceback, which could hold the very name that is to be erased.
            logger.error("%s failed (%s) and will be tried again", job, type(error).__name__)
        else:
            return True
    return False


def _jobs() -> Iterator[tuple[str, Callable[[], bool]]]:
    for player in Player.objects.filter(pk__in=Erasure.objects.values("player")).order_by("pk"):
        yield f"Erasing player {player.pk}", partial(forgetting.continue_forgetting, player)
    for room in Room.objects.filter(pk__in=Recount.objects.values("room")).order_by("pk"):
        yield f"Recounting room {room.pk}", partial(standings.continue_rebuild, room)
