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
