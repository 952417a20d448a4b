"""A room that has set a time keeps the zone that its language gave it.

A live match counts as having found its room's settings as they are now, so that a weekly series
follows only the changes that come after this.
"""

from typing import Any

from django.db import migrations, models


def settle(apps: Any, schema_editor: Any) -> None:
    rooms, matches = (
        apps.get_model("gamecore", name).objects.using(schema_editor.connection.alias)
        for name in ("Room", "Match")
    )
    timed = matches.filter(models.Q(starts_at__isnull=False) | ~models.Q(daily_at=[]))
    unasked = rooms.filter(
        models.Q(quiet_from__isnull=False) | models.Q(pk__in=timed.values("room")), time_zone=""
    )
    unasked.filter(language="ko").update(assumed_zone="Asia/Seoul")
    unasked.exclude(language="ko").update(assumed_zone="UTC")

    live = matches.filter(ended_at=None)
    for pk, game, lengths, options in list(
        live.values_list("pk", "game", "room__turn_seconds", "room__options")
    ):
        found = {"seconds": lengths.get(game), "options": options.get(game, {})}
        matches.filter(pk=pk).update(room_defaults=found)


class Migration(migrations.Migration):
    dependencies = [("gamecore", "0005_any_language")]

    operations = [
        migrations.AddField("room", "assumed_zone", models.CharField(max_length=64, blank=True)),
        migrations.AddField("match", "room_defaults", models.JSONField(default=dict)),
        migrations.AddField("schedule", "moved_from", models.DateTimeField(null=True)),
        migrations.RunPython(settle, migrations.RunPython.noop),
    ]
