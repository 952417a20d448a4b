"""Shows which parts of the installation are running."""

from django.db import models


class Pulse(models.Model):
    """When any process that runs this part last showed that it is alive."""

    part = models.CharField(max_length=20, primary_key=True)
    seen_at = models.DateTimeField()
