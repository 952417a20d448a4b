"""A tournament and the people in it. Its tables are matches, which point to it."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from gamecore.games import rules_for
from gamecore.models.matches import Seat
from gamecore.models.people import Player, Room
from gamecore.rules.base import AnyRules

UNFINISHED = ("sign_up", "heats", "break", "final")


class Tournament(models.Model):
    class Stage(models.TextChoices):
        SIGN_UP = "sign_up"
        HEATS = "heats"
        BREAK = "break"
        FINAL = "final"
        ENDED = "ended"
        ABANDONED = "abandoned"

    room = models.ForeignKey(Room, models.PROTECT, related_name="tournaments")
    topic_id = models.BigIntegerField(default=0)
    game = models.CharField(max_length=20)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.SIGN_UP)
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    # The same at every table.
    options = models.JSONField(default=dict)
    turn_seconds = models.PositiveIntegerField()
    # Why it was abandoned.
    stop_reason = models.CharField(max_length=20, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    began_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_tournament_a_room", fields=["room"], condition=Q(stage__in=UNFINISHED)
            )
        ]

    def __str__(self) -> str:
        return f"tournament {self.pk}"

    @property
    def rules(self) -> AnyRules:
        return rules_for(self.game)

    @property
    def live(self) -> bool:
        return self.stage in UNFINISHED


class Entrant(models.Model):
    """It stores no name, so that forgetting its player is enough."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants")
    player = models.ForeignKey(Player, models.PROTECT, related_name="entries")
    # Brought along from another match, and has not asked for a place.
    carried = models.BooleanField(default=False)
    # Why they went. During the sign-up, only somebody who was kicked keeps their row.
    absence = models.CharField(max_length=12, choices=Seat.Absence, blank=True)
    # Drawn when it begins. It decides their table, and breaks the last tie: the lowest wins.
    lot = models.PositiveSmallIntegerField(null=True)
    # Given when it ends; the champion's is 1. Null for somebody who did not stay.
    place = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(name="entrant_once", fields=["tournament", "player"])
        ]
