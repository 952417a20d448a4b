"""Moves that are chosen before their turn."""

from django.db import models

from gamecore.models.matches import Seat


class ChosenMove(models.Model):
    """Its seat's secret. It is no part of the match until it is made."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="chosen_moves", db_index=False)
    # The phase in which it is to be made.
    phase = models.PositiveIntegerField()
    data = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(name="chosen_move_once", fields=["seat", "phase"])]
