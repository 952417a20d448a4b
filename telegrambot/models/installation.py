from django.db import models


class Installation(models.Model):
    """A single row: whether this database holds the playground's matches or real ones."""

    playground = models.BooleanField()

    class Meta:
        constraints = [models.CheckConstraint(name="installation_single", condition=models.Q(id=1))]
