"""Who is told: the active operators whose linked Telegram account the bot can write to."""

from django.contrib.auth.models import User
from django.db.models import QuerySet

from gamecore.models import Player


def linked_ids() -> list[int | None]:
    # The link is the panel's model, which this app may not import.
    linked = User.objects.filter(is_active=True, operator__telegram_id__isnull=False)
    return list(linked.values_list("operator__telegram_id", flat=True))


def reachable() -> QuerySet[Player]:
    return Player.objects.filter(telegram_id__in=linked_ids(), reachable=True)
