"""A room that 1.0.0 stored with times but no zone keeps the zone that it was using."""

from datetime import time

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from gamecore.actions.community import room_settings
from gamecore.actions.gathering import room_defaults
from gamecore.models import Match, Room
from tests.upgrade.release import only_the_first


def test_stored_rooms_keep_their_zone_if_anything_depends_on_it(transactional_db):
    executor = MigrationExecutor(connection)
    latest = executor.loader.graph.leaf_nodes()
    old = executor.migrate([("gamecore", "0001_initial")]).apps
    try:
        rooms, matches = (old.get_model("gamecore", name).objects for name in ("Room", "Match"))
        night = {"quiet_from": time(23), "quiet_until": time(8)}
        rooms.create(title="quiet", language="ko", **night)
        rooms.create(title="english", language="en", **night)
        rooms.create(title="chosen", language="ko", time_zone="Europe/Paris", **night)
        for title, times in {
            "daily": {"daily_at": ["21:00"]},
            "scheduled": {"starts_at": timezone.now()},
            "untimed": {},
        }.items():
            room = rooms.create(title=title, language="ko")
            matches.create(room=room, turn_seconds=60, **times)
    finally:
        MigrationExecutor(connection).migrate(latest)

    for room in Room.objects.all():
        room_settings.change(room, language="en" if room.language == "ko" else "ko")
    assert {room.title: room.zone.key for room in Room.objects.all()} == {
        **dict.fromkeys(("quiet", "daily", "scheduled"), "Asia/Seoul"),
        **dict.fromkeys(("english", "untimed"), "UTC"),
        "chosen": "Europe/Paris",
    }


@only_the_first
def test_a_releases_database_and_backup_are_settled(opened):
    live = Match.objects.filter(ended_at=None)
    timed = [match.room for match in live if match.starts_at or match.daily_at]
    assert timed and all(room.time_zone or room.assumed_zone for room in timed)
    for match in live:
        assert match.room_defaults == room_defaults.of_room(match.room, match.game)
