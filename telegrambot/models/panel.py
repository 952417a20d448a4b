"""The link with which a group's admin signs in to the web panel."""

from datetime import timedelta

from django.core import signing
from django.db import models
from django.utils import timezone

from gamecore.models import Player, Room

LINK_LASTS = timedelta(minutes=10)
_SALT = "sasin.panel_link"


class PanelLink(models.Model):
    """The latest that a person asked for in a room. Once spent, it only remembers the room."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    room = models.ForeignKey(Room, models.CASCADE, related_name="+")
    # Null once used. It is signed in the address, so a copy of the database opens nothing.
    nonce = models.CharField(max_length=32, unique=True, null=True)
    expires_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(name="panel_link_once", fields=["player", "room"])]

    @property
    def token(self) -> str:
        return signing.Signer(salt=_SALT, sep=".").sign(self.nonce or "")

    @classmethod
    def usable(cls) -> models.QuerySet["PanelLink"]:
        return cls.objects.filter(nonce__isnull=False, expires_at__gt=timezone.now())

    @classmethod
    def opened_by(cls, token: str) -> models.QuerySet["PanelLink"]:
        try:
            return cls.usable().filter(nonce=signing.Signer(salt=_SALT, sep=".").unsign(token))
        except signing.BadSignature:
            return cls.objects.none()
