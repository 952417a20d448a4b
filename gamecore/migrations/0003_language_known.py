"""1.0.0 stored English for a missing language code, just as for a real one or a choice.

So Korean is known, and English is taken for a choice wherever somebody has played in it or has
set the room up. Any other English is a guess, which the next real code replaces.
"""

from typing import Any

from django.db import migrations, models


def mark_unused_english(apps: Any, schema_editor: Any) -> None:
    players, rooms, matches, seats = (
        apps.get_model("gamecore", name).objects.using(schema_editor.connection.alias)
        for name in ("Player", "Room", "Match", "Seat")
    )
    players.filter(language="en").exclude(
        models.Exists(seats.filter(player=models.OuterRef("pk")))
        | models.Exists(matches.filter(moderator=models.OuterRef("pk")))
    ).update(language_known=False)
    rooms.filter(
        language="en",
        private=False,
        time_zone="",
        quiet_from=None,
        turn_seconds={},
        options={},
        anyone_may_open=True,
        public_replays=True,
    ).exclude(models.Exists(matches.filter(room=models.OuterRef("pk")))).update(
        language_known=False
    )


class Migration(migrations.Migration):
    dependencies = [("gamecore", "0002_erasure_recount")]

    operations = [
        migrations.AddField("player", "language_known", models.BooleanField(default=True)),
        migrations.AddField("room", "language_known", models.BooleanField(default=True)),
        migrations.RunPython(mark_unused_english, migrations.RunPython.noop),
    ]
