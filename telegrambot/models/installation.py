"""What an installation's processes tell each other: its set-up, and which parts are running."""

from django.db import models


class Installation(models.Model):
    """A single row, for what every process must agree on."""

    # The database holds the playground's matches rather than real ones.
    playground = models.BooleanField()
    # Telegram posts updates to the web processes rather than being polled.
    webhook = models.BooleanField(default=False)
    # The bot whose players these are. Null until a start has confirmed it.
    bot_id = models.BigIntegerField(null=True)

    class Meta:
        constraints = [models.CheckConstraint(name="installation_single", condition=models.Q(id=1))]


class Pulse(models.Model):
    """When any process that runs this part last showed that it is alive."""

    part = models.CharField(max_length=20, primary_key=True)
    seen_at = models.DateTimeField()
