"""Groups the matches that were stored before there were evenings, as `evenings.store_past` does."""

from datetime import timedelta
from itertools import groupby
from typing import Any

from django.db import migrations
from django.db.models import Count

BREAK = timedelta(minutes=45)


def fill(apps: Any, schema_editor: Any) -> None:
    matches, evenings, entries = (
        apps.get_model("gamecore", name).objects.using(schema_editor.connection.alias)
        for name in ("Match", "Evening", "EveningMatch")
    )
    played = (
        matches.filter(status="ended", slow=False)
        .values_list("room", "pk", "created_at", "starts_at", "began_at", "ended_at", named=True)
        .alias(people=Count("results"))
        .filter(people__gt=1)
        .order_by("room", "ended_at")
    )
    for room, of_room in groupby(list(played), lambda match: match.room):
        runs: list[Any] = []
        members = []
        for match in of_room:
            began_at = match.began_at or match.created_at
            opened_at = began_at if match.starts_at else match.created_at
            if not runs or opened_at > runs[-1].ended_at + BREAK:
                runs.append(evenings.model(room_id=room, began_at=began_at, closed=True))
            runs[-1].began_at, runs[-1].ended_at = min(runs[-1].began_at, began_at), match.ended_at
            members.append((match.pk, runs[-1]))
        evenings.bulk_create(runs)
        entries.bulk_create(entries.model(match_id=pk, evening_id=run.pk) for pk, run in members)


def empty(apps: Any, schema_editor: Any) -> None:
    evenings = apps.get_model("gamecore", "Evening").objects
    evenings.using(schema_editor.connection.alias).all().delete()


class Migration(migrations.Migration):
    dependencies = [("gamecore", "0018_evenings")]

    operations = [migrations.RunPython(fill, empty)]
