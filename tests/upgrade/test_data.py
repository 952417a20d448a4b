"""Nothing that a release stored is lost."""

import io
import json

import msgspec
from django.apps import apps
from django.core.management import call_command

from gamecore import records
from gamecore.models import Match
from telegrambot.models import Outgoing
from telegrambot.operations import startup


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def test_people_matches_ratings_and_records_are_as_they_were(opened, client):
    assert startup.unapplied_migrations() == 0
    for label, kept in opened.index["facts"].items():
        rows = apps.get_model(label).objects.order_by("pk").values_list(*kept["fields"])
        assert as_json(list(rows)) == kept["rows"] != [], label

    call_command("export_matches", stdout=(exported := io.StringIO()))
    assert list(map(json.loads, exported.getvalue().splitlines())) == opened.index["records"]
    reports = [records.replay(record).report for record in opened.index["records"]]
    assert as_json(reports) == opened.index["reports"]
    for key in Match.objects.filter(status="ended").values_list("replay_key", flat=True):
        assert client.get(f"/replay/{key}/").status_code == 200


def test_a_ban_still_bars(release, world):
    finished = release.group("finished")
    host, friend, *_others, banned = finished.people
    match = world.lobby(finished.chat, [host, banned, friend])
    seated = world.match(match.code).seats.values_list("player__telegram_id", flat=True)
    assert list(seated) == [host.id, friend.id]


def test_queued_messages_are_delivered(opened, world):
    queued = Outgoing.objects.filter(pk__in=[pk for pk, _chat, _screen in opened.index["queued"]])
    assert queued.filter(status=Outgoing.Status.PENDING).count() == len(opened.index["queued"]) > 0
    world.restart()

    assert not queued.exclude(status=Outgoing.Status.SENT).exists()
    reached = {call.chat_id for call in world.telegram.calls() if call.status == 200}
    assert reached >= {chat for _pk, chat, _screen in opened.index["queued"]}
    for game in ("deathnote", "phantom"):
        group = opened.group(f"queued {game}")
        assert all(person.last.buttons for person in group.people)
        assert group.match.deadline is not None


def test_no_running_match_loses_its_turn_to_the_upgrade(opened, world):
    live = Match.objects.filter(ended_at=None).values_list("code", "status", "phase").order_by("pk")
    before = list(live)
    world.restart()
    world.advance(60)
    assert list(live.all()) == before
