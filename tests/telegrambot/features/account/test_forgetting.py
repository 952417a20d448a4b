import io
import json
from contextlib import contextmanager
from unittest import mock

import pytest
from django.core.management import call_command

from adminpanel.models import AuditEntry
from gamecore import records, tasks
from gamecore.actions import batch_jobs
from gamecore.actions.community import bans, forgetting, rooms
from gamecore.models import Ban, Match, Player, Seat
from gamecore.models.hosting import Speech
from gamecore.models.schedules import DiaryLine
from gamecore.queries.exports import records_of
from telegrambot.inbound import routing
from telegrambot.models import FailedUpdate, Outgoing
from tests.support import deathnote as dn
from tests.support.graveyard import NEAR, with_two_out
from tests.support.marks import thorough
from tests.support.standings import ended, people, room
from tests.support.tournament import Cup
from tools.cluster import wait_until

WORDS = "Alice lies. Always. Al, e, L and 1 too. 민준은 키라가 아님, 민이 키라. Mina?"


def everything_stored():
    dump = io.StringIO()
    call_command("dumpdata", stdout=dump)
    return json.dumps(json.loads(dump.getvalue()), ensure_ascii=False)


def forget(world, user):
    world.say(user, "/forgetme")
    return world.tap(user, user.last, data="forget:yes")


@contextmanager
def failing(world, error="It broke"):
    """What people do within it is set aside, as after a bug."""
    world.expects_errors = True
    fail = mock.Mock(side_effect=RuntimeError(error))
    with mock.patch.multiple(routing, route_tap=fail, route_text=fail):
        yield
        world.settle()


def rows(*querysets):
    return [list(found.order_by("pk").values()) for found in querysets]


def player_of(user):
    return Player.objects.get(telegram_id=user.id)


@pytest.mark.parametrize(("language", "done"), [("en", "erased"), ("ko", "지웠어요")])
def test_a_forgotten_person_leaves_no_trace_and_their_matches_stay(world, language, done):
    group, users = world.friends(2, language)
    gone = users[1]
    dn.begin(world, group, users, cast=["kira", "near"], computers=2, second=1)
    dn.play_turn(world, users, {0: ("kill", 0)})
    dn.begin(world, group, users, computers=2)
    with failing(world):
        users[0].tap(group.find(button="📓"), data="stats")
        gone.say("/help")
    assert gone.name in everything_stored()

    assert done in forget(world, gone).text
    stored = everything_stored()
    assert gone.name not in stored and str(gone.id) not in stored
    assert gone.name not in group.find(button="📓").text
    assert world.match().live and not world.table().seats[1].by_person
    (record,) = records_of(Match.objects.all())
    assert records.replay(record).names[:2] == (users[0].name, "👤")


def test_a_ban_survives_as_a_hash_and_the_question_says_so(world):
    group, (mina, joon) = world.friends(2)
    player = Player.objects.get(name="Joon")
    Ban.objects.create(key=Ban.key_for(joon.id), player=player, reason="Joon kept leaving")
    forget(world, joon)
    assert "keyed hash" in joon.last.text
    assert "Joon" not in everything_stored()

    joon.start()
    world.say(mina, "/new", group)
    assert "barred" in world.tap(joon, group, "Join").text


def test_nothing_is_erased_without_a_yes(world):
    mina = world.person("Mina")
    world.say(mina, "/forgetme")
    world.tap(mina, mina, "Keep me")
    assert mina.last.text == "Nothing was erased."
    assert Player.objects.get().telegram_id == mina.id


@pytest.mark.parametrize(
    "name",
    ["Al", thorough("e"), thorough("L"), "키라", thorough("민"), thorough("1"), thorough("Mina")],
)
def test_nothing_of_anybody_elses_changes_whatever_the_name(world, name):
    group, (friend, gone) = world.friends(2, names=["Mina", name])
    elsewhere, strangers = world.friends(2, title="Strangers", names=[name, "Alice"])
    ours = dn.begin(world, group, [friend, gone], computers=2)
    theirs = dn.begin(world, elsewhere, strangers, computers=2)
    for seat in Seat.objects.exclude(player=None):
        DiaryLine.objects.create(seat=seat, phase=1, text=WORDS)
    Speech.objects.create(match=ours, player=player_of(friend), phase=1, text=WORDS)
    AuditEntry.objects.create(action="ban", player=player_of(friend), match=ours, reason=WORDS)
    AuditEntry.objects.create(action="void", match=theirs, reason=WORDS)
    bans.ban(people(1)[0], WORDS)
    world.say(strangers[0], f"/new {WORDS}", elsewhere, anonymous=True)
    world.say(friend, "/addbot 99", group)
    with failing(world, WORDS):
        strangers[0].tap(elsewhere.find(button="📓"), data="stats")
        strangers[1].say(f"/new {WORDS} {gone.id}0")
    with failing(world):
        friend.say(f"/new@{world.telegram.bot_username} {WORDS}", group)
    player = player_of(gone)
    others = (
        DiaryLine.objects.exclude(seat__player=player),
        Seat.objects.exclude(player=player),
        Player.objects.exclude(pk=player.pk),
        Outgoing.objects.filter(screen__in=("answer", "who_are_you")),
        *(model.objects.all() for model in (Speech, AuditEntry, Ban, FailedUpdate)),
    )
    before = rows(*others)
    assert all(before)

    assert "Done" in forget(world, gone).text
    assert rows(*others) == before
    assert player.seats.get().label == "👤" and not player.seats.get().diary.exists()


def test_another_persons_failed_update_loses_only_what_it_carried_of_them(world):
    group, (mina, joon) = world.friends(2)
    dn.begin(world, group, [mina, joon], computers=2)
    said = joon.say("My own words", group)
    with failing(world, f"No seat for Joon ({joon.id})"):
        mina.say(f"/stats@{world.telegram.bot_username} please", group, reply_to=said)
        mina.tap(group.find(button="📓"), data="top")
        mina.tap(mina.last, data="history")
    forget(world, joon)
    stored = everything_stored()
    assert not any(word in stored for word in ("Joon", str(joon.id), "My own words"))
    assert FailedUpdate.objects.count() == 3 and "please" in stored

    FailedUpdate.objects.update(retry_wanted=True)
    world.restart()
    world.advance(10)
    assert not FailedUpdate.objects.exists() and "The record of Mina" in world.transcript(group)


@pytest.mark.django_db
@pytest.mark.parametrize(
    "payload", [[1], "text", {"message": {"message_id": 1, "from": 3, "chat": [], "text": 4}}]
)
def test_a_failed_update_of_any_shape_is_no_obstacle(payload):
    first, player = people(2)
    failed = FailedUpdate.objects.create(update_id=1, sender_id=first.telegram_id, payload=payload)
    forgetting.forget(player)
    failed.refresh_from_db()
    assert failed.payload == payload


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(forgetting, "BATCH", 10)
    monkeypatch.setattr("gamecore.db.transaction.REST_SECONDS", 0)
    # A delayed task would run on Celery's timer thread, whose connection nothing closes.
    monkeypatch.setattr(tasks, "REST_SECONDS", 0)


@pytest.mark.parametrize(
    ("language", "words"), [("en", "still erasing"), thorough("ko", "지우는 중")]
)
def test_a_long_history_is_left_to_the_worker_and_the_person_is_told_so(
    world, small_batches, language, words
):
    group, users = world.friends(4, language)
    gone, players = users[1], list(map(player_of, users))
    club = rooms.get_or_create_room(group.id, "Friends", "en")
    for _match in range(5):
        ended(club, players)
    dn.begin(world, group, users)

    assert words in forget(world, gone).text
    assert gone.name not in group.find(button="📓").text
    assert Seat.objects.filter(label=gone.name).exists()
    assert words in world.tap(gone, gone.last, data="forget:yes").text

    world.restart()
    tasks.work_off_backlog.delay()  # As beat would.
    wait_until(lambda: not forgetting.is_under_way(gone.id), "the worker", 60)
    stored = everything_stored()
    assert gone.name not in stored and str(gone.id) not in stored
    assert words not in world.tap(gone, gone.last, data="forget:yes").text


def test_somebody_who_comes_back_meanwhile_keeps_what_is_new(world, small_batches):
    group, users = world.friends(4)
    joon, players = users[1], list(map(player_of, users))
    club = rooms.get_or_create_room(group.id, "Friends", "en")
    for _match in range(5):
        ended(club, players)
    forget(world, joon)

    world.advance(1)
    joon.start()
    match = dn.begin(world, group, users)
    with failing(world):
        joon.say("/help")
    new = player_of(joon)
    theirs = new.seats.all(), Outgoing.objects.filter(player=new), FailedUpdate.objects.all()
    before = rows(*theirs)
    while batch_jobs.do_one_batch():
        pass
    assert all(before) and rows(*theirs) == before
    assert new != players[1] and Seat.objects.get(label="Joon").match == match


@pytest.mark.django_db
def test_a_program_still_finds_it_done_and_two_anonymous_seats_differ(small_batches):
    club, players = room(), people(4)
    matches = [ended(club, players) for _match in range(5)]
    assert not forgetting.start_forgetting(players[0])
    forgetting.forget(players[1])
    forgetting.forget(players[0])
    assert not batch_jobs.do_one_batch()
    for match in matches:
        assert {seat.label for seat in match.seats.all()} == {"👤", "👤 2", "P3", "P4"}


def test_a_relayed_line_goes_from_a_watchers_failed_update(world):
    group, users = with_two_out(world)
    watcher = world.person("Zelda")
    watcher.join(group)
    world.say(watcher, "/watch", group)
    world.tap(watcher, watcher.last, data=f"haunt:{world.match().code}:sure")
    world.say(users[NEAR], "my address")
    with failing(world):
        watcher.say("nice", reply_to=watcher.find("my address"))
    assert "my address" in str(FailedUpdate.objects.get().payload)

    forget(world, users[NEAR])
    assert FailedUpdate.objects.exists()
    assert "my address" not in everything_stored()


def test_an_entrant_leaves_no_trace_in_a_tournament(world):
    cup = Cup(world, 5).begin()
    gone = cup.users[2]
    cup.tournament.timers.update(failures=1, traceback=f"KeyError: {gone.name}")
    with failing(world):
        cup.host.tap(cup.board, data="stats")

    forget(world, gone)
    assert gone.name not in everything_stored()
