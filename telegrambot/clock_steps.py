"""Notices that the system clock has stepped back, and corrects the stored times once."""

import logging
import math
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import ParamSpec, TypeVar

from django.db.models import F
from django.utils import timezone

from gamecore.actions import clock_steps
from gamecore.db.transaction import writing
from gamecore.models import Hearing
from telegrambot.models import (
    FailedUpdate,
    Outgoing,
    PanelLink,
    Pulse,
    ReceivedUpdate,
    RelayFocus,
    StartLink,
)

logger = logging.getLogger(__name__)

SMALLEST_STEP = timedelta(seconds=2)

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# The system clock minus the monotonic one. It starts high, so that the first call always checks.
_offset = math.inf


def with_clock_check(work: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Wraps work that stores times, so that any step back is corrected before it runs."""

    def after_any_step(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        global _offset
        offset = time.time() - time.monotonic()
        if _offset - offset > SMALLEST_STEP.total_seconds():
            _correct_stored_times()
        _offset = offset
        return work(*arguments, **named)

    return after_any_step


def _correct_stored_times() -> None:
    """Moves stored times back so that the latest pulse or report is now. Only one process does."""
    with writing():
        signs: list[datetime] = [
            *Hearing.objects.select_for_update().values_list("until", flat=True),
            *Pulse.objects.select_for_update().order_by("pk").values_list("seen_at", flat=True),
        ]
        now = timezone.now()
        step = max(signs, default=now) - now
        if step < SMALLEST_STEP:
            return
        clock_steps.move_back(step)
        Pulse.objects.update(seen_at=F("seen_at") - step)
        PanelLink.objects.filter(expires_at__gt=now).update(expires_at=F("expires_at") - step)
        for model, field in (
            # First, since it waits for a sender that is storing either of the next two.
            (Outgoing, "created_at"),
            (Outgoing, "not_before"),
            (Outgoing, "sent_at"),
            (ReceivedUpdate, "received_at"),
            (FailedUpdate, "failed_at"),
            (StartLink, "updated_at"),
            (RelayFocus, "written_at"),
        ):
            in_future = model._default_manager.filter(**{f"{field}__gt": now})
            in_future.update(**{field: F(field) - step})
    logger.warning("The system clock has stepped back by about %d s", step.total_seconds())
