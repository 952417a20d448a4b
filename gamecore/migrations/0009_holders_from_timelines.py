"""1.0.0 kept only who had given up a seat, and why. The rest is worked out from the timeline.

It did not keep their label, so they get the name that they have now.
"""

from itertools import count, islice
from typing import Any

from django.db import migrations
from django.db.models import F, Max, Q


def fill_former_holders(apps: Any, schema_editor: Any) -> None:
    holders, entries, moves, seats = (
        apps.get_model("gamecore", name)._base_manager.using(schema_editor.connection.alias)
        for name in ("FormerHolder", "TimelineEntry", "MatchMove", "Seat")
    )

    def label_for(holder: Any) -> str:
        match, name = holder.seat.match_id, holder.player.name
        taken = {
            *seats.filter(match=match).values_list("label", flat=True),
            *holders.filter(seat__match=match).values_list("label", flat=True),
        }
        numbered = (name if number == 1 else f"{name} {number}" for number in count(1))
        return next(label for label in numbered if label not in taken)

    for holder in holders.select_related("seat", "player").order_by("pk"):
        holders.filter(pk=holder.pk).update(label=label_for(holder))

    seated_at: dict[int, int] = {}
    for entry in entries.filter(kind="replaced", seat__isnull=False).order_by("pk"):
        earlier = Q(phase__lt=entry.phase) | Q(phase=entry.phase, created_at__lte=entry.created_at)
        last = moves.filter(earlier, match=entry.match_id).aggregate(last=Max("number"))["last"]
        until = {"last_move": last or 0, "handover": entry}
        if "computer" in entry.data:
            holders.create(seat_id=entry.seat_id, label=entry.data["computer"], **until)
        else:
            theirs = Q(seat=entry.seat_id, pk__range=(seated_at.get(entry.seat_id, 0), entry.pk))
            missed = entries.filter(theirs, kind="missed").count()
            former = holders.filter(seat=entry.seat_id, player=entry.data["former"])
            former.update(missed=missed, **until)
        seated_at[entry.seat_id] = entry.pk


def fill_former_names(apps: Any, schema_editor: Any) -> None:
    seats, names = (
        apps.get_model("gamecore", name).objects.using(schema_editor.connection.alias)
        for name in ("Seat", "FormerName")
    )
    renamed = seats.filter(player__isnull=False).exclude(label=F("player__name"))
    found = iter(renamed.order_by().values_list("player", "label").distinct())
    while batch := list(islice(found, 500)):
        names.bulk_create(names.model(player_id=player, name=label) for player, label in batch)


def drop_computers(apps: Any, schema_editor: Any) -> None:
    holders = apps.get_model("gamecore", "FormerHolder")._base_manager
    holders.using(schema_editor.connection.alias).filter(player=None).delete()


def drop_former_names(apps: Any, schema_editor: Any) -> None:
    names = apps.get_model("gamecore", "FormerName").objects
    names.using(schema_editor.connection.alias).all().delete()


class Migration(migrations.Migration):
    dependencies = [("gamecore", "0008_seat_holders")]

    operations = [
        migrations.RunPython(fill_former_holders, drop_computers),
        migrations.RunPython(fill_former_names, drop_former_names),
    ]
