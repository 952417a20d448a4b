"""What the panel itself keeps: operators' Telegram accounts, and the audit log."""

from django.contrib.auth.models import User
from django.db import models
from django.utils import timezone

from gamecore.models import Match, Player, Room


class Operator(models.Model):
    """Goes with a Django user, and carries the panel's permissions."""

    user = models.OneToOneField(User, models.CASCADE, related_name="operator")
    telegram_id = models.BigIntegerField(null=True)

    class Meta:
        default_permissions = ()
        permissions = [
            ("run_matches", "Can step into running matches"),
            ("change_rooms", "Can change room settings"),
            ("void_results", "Can void results"),
            ("ban_players", "Can ban players"),
            ("retry_failures", "Can retry failed updates and messages"),
            ("run_maintenance", "Can begin and end maintenance"),
            ("send_broadcasts", "Can send announcements"),
            ("handle_feedback", "Can mark feedback as done, and delete it"),
            ("see_secrets", "Can see a running match's secrets"),
            ("manage_operators", "Can manage operators"),
        ]


class AuditEntry(models.Model):
    """People are named by reference only, so that they can be forgotten."""

    created_at = models.DateTimeField(default=timezone.now)
    by_operator = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    by_player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    action = models.CharField(max_length=30)
    room = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="+")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    # Who got `player`'s seat.
    newcomer = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    operator = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    reason = models.CharField(max_length=200, blank=True)
    # Settings by name, each with its value before and after.
    changes = models.JSONField(default=dict)
    # A vote's `question`, an export's `format` and `filter`, or that a `computer` got the seat.
    details = models.JSONField(default=dict)

    class Meta:
        default_permissions = ()
