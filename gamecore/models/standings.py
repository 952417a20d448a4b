"""Results, ratings, achievements and guesses. Only a guess is written before a match ends."""

from django.db import models
from django.db.models import Q

from gamecore import skill
from gamecore.achievements.base import CULPRIT
from gamecore.models.matches import Match, Seat
from gamecore.models.people import Player, Room
from gamecore.models.watchers import Watcher


class Guess(models.Model):
    """What a player who is out, or else a watcher, guesses in one turn. Secret until the end."""

    seat = models.ForeignKey(
        Seat, models.CASCADE, null=True, related_name="guesses", db_index=False
    )
    watcher = models.ForeignKey(
        Watcher, models.CASCADE, null=True, related_name="guesses", db_index=False
    )
    # A key of the game's `riddles`.
    riddle = models.CharField(max_length=12, default=CULPRIT, db_default=CULPRIT)
    # The riddle's turn: in Death Note that is the phase, and in Phantom the crime.
    phase = models.PositiveIntegerField()
    target = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(name="guess_once", fields=["seat", "phase", "riddle"]),
            models.UniqueConstraint(name="watched_once", fields=["watcher", "phase", "riddle"]),
            models.CheckConstraint(
                name="guess_has_one_guesser", condition=Q(seat=None) ^ Q(watcher=None)
            ),
        ]


class Result(models.Model):
    """How a group's match ended for one person. It counts unless the match is voided."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="results", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="results")
    character = models.CharField(max_length=20, blank=True)
    score = models.PositiveSmallIntegerField(null=True)
    won = models.BooleanField()
    walked_out = models.BooleanField(default=False)
    suspicions = models.PositiveIntegerField(default=0)
    suspicions_right = models.PositiveIntegerField(default=0)
    guesses = models.PositiveIntegerField(default=0)
    guesses_right = models.PositiveIntegerField(default=0)
    # The keys of the achievements earned within this match, for the first time or not.
    feats = models.JSONField(default=list)

    # These follow from the room's earlier results, so voiding one of those changes them.
    unlocked = models.JSONField(default=list)
    # Null in an unrated match.
    points_before = models.IntegerField(null=True)
    points_after = models.IntegerField(null=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(name="result_once", fields=["match", "player"]),
            models.CheckConstraint(
                name="walking_out_is_a_loss", condition=Q(walked_out=False) | Q(won=False)
            ),
        ]


class Rating(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="ratings", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings")
    game = models.CharField(max_length=20)
    mu = models.FloatField(default=skill.NEWCOMER.mu)
    sigma = models.FloatField(default=skill.NEWCOMER.sigma)
    # Both count rated matches only.
    matches = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="rating_once", fields=["room", "game", "player"])
        ]

    @property
    def points(self) -> int:
        """The number that players see."""
        return skill.points(self.mu)

    @property
    def provisional(self) -> bool:
        return self.matches < skill.PLACEMENT_MATCHES


class Career(models.Model):
    """A person's finished matches, winning streak and achievements in one room, in all games."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="careers", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="careers")
    finished = models.PositiveIntegerField(default=0)
    streak = models.PositiveIntegerField(default=0)
    achievements = models.JSONField(default=list)

    class Meta:
        constraints = [models.UniqueConstraint(name="career_once", fields=["room", "player"])]


class Ledger(models.Model):
    """The lock on a room's standings. Unlike the room's own, it is taken after a match's."""

    room = models.OneToOneField(Room, models.CASCADE, primary_key=True, related_name="+")
    # When the newest match that it has counted ended.
    latest = models.DateTimeField(null=True)


class Recount(models.Model):
    """A room's history being counted again. Its ratings and careers stand until that is done."""

    room = models.OneToOneField(Room, models.CASCADE, primary_key=True, related_name="+")
    # In the order of ending.
    match_ids = models.JSONField(default=list)
    counted = models.PositiveIntegerField(default=0)
    # What those counted so far add up to, as `RoomStandings.as_json` writes it.
    draft = models.JSONField(default=dict)
