"""Deletes old updates, outbox rows and relayed talk, and forgets old guests. Matches stay."""

import time
from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db.models import Q, QuerySet
from django.utils import timezone

from gamecore.actions.community import feedback, guests
from gamecore.actions.talk import relays
from gamecore.db.transaction import writing
from gamecore.models import Reader
from telegrambot.inbound.update_handler import REMEMBER_IDS
from telegrambot.models import (
    Broadcast,
    FailedUpdate,
    Outgoing,
    ReceivedUpdate,
    RelayFocus,
    StartLink,
)
from telegrambot.models.start_links import START_LINK_LASTS
from telegrambot.outbound.outbox import WELCOME

KEEP_MESSAGES = timedelta(days=7)
KEEP_FAILED_UPDATES = timedelta(days=30)
KEEP_BROADCASTS = timedelta(days=90)
BATCH = 500
# For each table. The worker that prunes also fires deadlines, and the next run goes on.
BUDGET_SECONDS = 0.25


def prune() -> None:
    now = timezone.now()
    _delete(ReceivedUpdate.objects.filter(received_at__lt=now - REMEMBER_IDS))
    _delete(
        FailedUpdate.objects.filter(failed_at__lt=now - KEEP_FAILED_UPDATES, retry_wanted=False)
    )
    _delete(Session.objects.filter(expire_date__lt=now))
    _delete(StartLink.objects.filter(updated_at__lt=now - START_LINK_LASTS))
    _delete(_spent_messages())
    _delete(Broadcast.objects.filter(created_at__lt=now - KEEP_BROADCASTS))
    _delete(Reader.objects.filter(match__ended_at__lt=now - KEEP_MESSAGES))
    _delete(RelayFocus.objects.filter(written_at__lt=now - relays.KEPT))
    relays.prune()
    feedback.prune()
    guests.forget_old()


def _spent_messages() -> QuerySet[Outgoing]:
    cutoff = timezone.now() - KEEP_MESSAGES
    # A menu's tap names its message, so that slot comes back by itself. Other slots do not,
    # but an old welcome is never drawn again, and an old question keeps what somebody typed.
    loose = Q(match=None) & (Q(slot__in=("", WELCOME)) | Q(slot__regex="^(menu|relay|who|which):"))
    spent = Outgoing.objects.filter(loose | Q(match__ended_at__lt=cutoff), created_at__lt=cutoff)
    spent = spent.exclude(status=Outgoing.Status.PENDING).exclude(sent_at__gte=cutoff)
    # Ids grow with time, which spares reading the recent rows.
    recent = Outgoing.objects.filter(created_at__gte=cutoff).order_by("pk").first()
    return spent.filter(pk__lt=recent.pk) if recent else spent


def _delete(rows: QuerySet[Any]) -> None:
    give_up_at = time.monotonic() + BUDGET_SECONDS
    while batch := list(rows.values_list("pk", flat=True)[:BATCH]):
        with writing():
            # Checked again under lock, in case a row has come back into use.
            free = rows.filter(pk__in=batch).select_for_update(skip_locked=True, of=["self"])
            rows.model.objects.filter(pk__in=list(free.values_list("pk", flat=True))).delete()
        if time.monotonic() > give_up_at:
            return
