"""The panel's share of erasing a person."""

from typing import Any

from django.db.models import Q

from adminpanel.models import AuditEntry
from gamecore.actions.bans import REASON_LIMIT
from gamecore.actions.forgetting import matches_of, without
from gamecore.models import Player
from telegrambot.models import PanelLink


def forget_in_panel(player: Player, known_as: set[str], **signal: Any) -> None:
    """An operator's linked account stays, or this would be a way around the rule on secrets."""
    PanelLink.objects.filter(player=player).delete()
    about_them = Q(player=player) | Q(match__in=matches_of(player))
    for entry in AuditEntry.objects.filter(about_them).exclude(reason=""):
        entry.reason = without(known_as, entry.reason)[:REASON_LIMIT]
        entry.save(update_fields=["reason"])
