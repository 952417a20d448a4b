"""How people with no Telegram account get into a match. A guest is a `Player` with a token."""

import re
import secrets

from django.db import models
from django.utils import timezone

from gamecore.models.matches import Match
from gamecore.models.people import Player

KEY = re.compile(r"[A-Za-z0-9_-]{1,32}")


def new_key() -> str:
    return secrets.token_urlsafe(16)


class Invitation(models.Model):
    """A match is open to guests. Its key lets them ask for a seat, and nothing more."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="invitation")
    key = models.CharField(max_length=32, unique=True, default=new_key)


class GuestRequest(models.Model):
    class Status(models.TextChoices):
        WAITING = "waiting"
        ADMITTED = "admitted"
        DECLINED = "declined"

    invitation = models.ForeignKey(Invitation, models.CASCADE, related_name="requests")
    player = models.ForeignKey(Player, models.CASCADE, related_name="guest_requests")
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    asked_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(name="guest_request_once", fields=["invitation", "player"])
        ]
