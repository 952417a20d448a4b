"""A seat that changes hands: every page, list, export and statistic knows whose it was, when."""

import csv
import io
import json

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from gamecore import records
from gamecore.actions.community import forgetting
from gamecore.models import FormerHolder, FormerName, Match
from gamecore.queries import attendance
from tests.adminpanel.replay.test_timeline import rows
from tests.support import hosting, phantom
from tests.support.hosting import player_of
from tests.support.panel import submit, text


class Story:
    """The second player misses a turn, plays a crime and walks out. The admin gets the seat."""

    def __init__(self, site, owner):
        self.party = party = hosting.gather(site, people=3)
        self.leaver, self.newcomer = party.players[1], party.admin
        self.first, self.second = player_of(self.leaver), player_of(self.newcomer)
        party.code = phantom.begin(site, party.group, party.players, target=5).code
        self.page = f"/admin/matches/{party.code}/"
        while not party.seat(self.leaver).missed:
            if 1 in site.table().phase.waiting:
                site.finish_phase()
            else:
                phantom.move(site, party.players)
        phantom.play_crime(site, party.players)
        party.walk_out(self.leaver)
        self.moves_before = party.match.move_count
        replace = {"player": self.first.pk, "newcomer": self.second.pk}
        # The panel offers those who have sat in the room before.
        earlier = Match.objects.create(room=party.match.room, turn_seconds=60, topic_id=7)
        earlier.seats.create(player=self.second, label="Earlier")
        assert "Done" in submit(owner, f"{self.page}do/replace/", **replace)
        earlier.delete()
        site.advance(1)
        phantom.play_out(site, [party.players[0], self.newcomer, party.players[2]])
        self.match = party.match
        assert self.match.ending


@pytest.fixture
def story(site, owner):
    return Story(site, owner)


def download(browser, kind):
    return b"".join(browser.get(f"/admin/matches.{kind}").streaming_content).decode("utf-8-sig")


def check_the_replay(story, owner):
    first, second = story.first.name, story.second.name
    timeline = rows(owner, story.match, log="all", **{"as": 2})
    handover = timeline.index(f"{first} Seat handed over {first} → {second} · by an operator")
    assert f"{first} A computer took the seat Walked out" in timeline[:handover]
    assert f"{first} Missed the deadline" in timeline[:handover]
    made = story.match.moves.filter(seat_number=1, source="person")
    for name, moves in (
        (first, made.filter(number__lte=story.moves_before)),
        (second, made.filter(number__gt=story.moves_before)),
    ):
        assert (
            sum(row.startswith(f"{name} Moved ") and "for them" not in row for row in timeline)
            == moves.count()
            > 0
        )

    public = f"/replay/{story.match.replay_key}/"
    replay = owner.get(public).context["replay"]
    (change,) = replay.handovers
    scenes = [
        owner.get(public, {"step": step}).context["replay"].scene
        for step in range(1, replay.steps + 1)
    ]
    before, after = scenes[: change.step - 1], scenes[change.step - 1 :]
    assert second not in str(before) and any(first in scene["caption"] for scene in before)
    assert not any(scene["caption"].startswith(first) for scene in after)
    assert any(scene["caption"].startswith(second) for scene in after)
    last = text(owner.get(public, {"step": replay.steps}))
    assert f"Walked out, which counts as a loss: {first}" in last
    assert f"{first} Walked out → {second} from step {change.step}" in last


def test_everything_credits_each_holder_with_their_own_part(site, owner, story, tmp_path):
    first, second, code = story.first.name, story.second.name, story.match.code
    check_the_replay(story, owner)
    page = text(owner.get(story.page))
    assert f"{first} Walked out The seat went to {second}. A loss 1" in page
    assert f"Replaced a player · {code} · {story.match.room.title} · {first} → {second}" in page

    for person in (story.first, story.second):
        for path in (f"matches/?q={person.name}", f"players/{person.pk}/"):
            assert f"{first} → " in text(owner.get(f"/admin/{path}"))
        assert code in text(owner.get("/admin/matches/", {"player": person.pk}))
    ((worst, record), *_others) = owner.get("/admin/players/?order=lapses").context["rows"]
    assert (worst, record) == (story.first, attendance.Record(1, 0, missed_turns=1, walk_outs=1))
    assert list(attendance.least_reliable(None)) == attendance.by_lapses(None)
    assert story.second.pk not in attendance.by_lapses(None)
    assert owner.get("/admin/").context["activity"].players == 4

    (row,) = csv.DictReader(io.StringIO(download(owner, "csv")))
    assert f"{first} / {second}" in row["Players"] and row["Walk-outs"] == first
    record = json.loads(written := download(owner, "jsonl"))
    former = {"name": first, "last_move": story.moves_before, "walked_out": True}
    assert record["format"] == 1 and record["seats"][1] == {"name": second, "before": [former]}
    assert records.replay(record).report["ending"] == story.match.ending
    (file := tmp_path / "match.json").write_text(written)
    call_command("replay", str(file), stdout=(told := io.StringIO()))
    assert f"{first} / {second}" in told.getvalue()

    assert f"🚪 {first} walked out → {second}" in story.party.say(story.party.host, "/history")
    for user, walked_out in ((story.leaver, True), (story.newcomer, False)):
        for command in ("/history", "/stats"):
            site.say(user, command)
            assert ("walk" in user.last.text.lower()) == walked_out


def test_a_former_holder_can_be_forgotten(site, owner, story):
    name = story.first.name
    download_by_name = owner.get("/admin/matches.csv", {"q": name.lower()})
    assert download_by_name.streaming
    FormerName.objects.create(player=story.first, name=f"Old {name}")
    forgetting.forget(story.first)
    forgetting.forget(story.second)

    pages = [f"{story.page}?log=all", "/admin/matches/", "/admin/log/"]
    shown = [owner.get(page).text for page in (*pages, f"/replay/{story.match.replay_key}/")]
    for content in (*shown, download(owner, "csv"), download(owner, "jsonl")):
        assert name.lower() not in content.lower()
    assert "👤 → 👤 2" in text(owner.get(f"{story.page}?log=all"))
    assert not FormerName.objects.exists()


def test_a_latecomer_is_not_credited_with_the_computers_note(site, owner):
    party = hosting.begin(site, people=3)
    computer = site.table().seats[3].label
    site.advance_until(lambda: party.match.moves.filter(seat_number=3).exists())
    party.say(party.admin, "/join")
    submit(owner, f"/admin/matches/{party.code}/do/abort/")
    timeline = rows(owner, party.match, log="all")
    assert any(row.startswith(f"{computer} Computer's move") for row in timeline)
    assert any(f"Seat handed over {computer} → {party.admin.name}" in row for row in timeline)
    assert party.code in text(owner.get("/admin/matches/", {"q": computer[2:]}))
    assert not FormerHolder.objects.exists() and not attendance.by_lapses(None)


def test_an_upgrade_works_the_holders_out_from_the_timeline(site, owner, story):
    late = hosting.begin(site, people=3)
    late.say(late.admin, "/join")
    Match.objects.get(code=late.code).seats.filter(number=0).update(label="Émile")
    holders = FormerHolder.everyone.order_by("seat").values(
        "seat", "player", "label", "absence", "missed", "last_move", "handover"
    )
    recorded = list(holders)
    latest = MigrationExecutor(connection).loader.graph.leaf_nodes()
    try:
        old = MigrationExecutor(connection).migrate([("gamecore", "0007_guests_and_presence")]).apps
        # As 1.0.0 stored them.
        assert list(old.get_model("gamecore", "FormerHolder").objects.values_list("absence")) == [
            ("left",)
        ]
    finally:
        MigrationExecutor(connection).migrate(latest)
    assert list(holders.all()) == recorded and len(recorded) == 2
    check_the_replay(story, owner)
    assert late.code in text(owner.get("/admin/matches/", {"q": "émile"}))
