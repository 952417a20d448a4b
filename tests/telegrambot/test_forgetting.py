import io
import json

import pytest
from django.core.management import call_command

from gamecore import records
from gamecore.models import Ban, Match, Player
from gamecore.queries.exports import records_of
from telegrambot.models import FailedUpdate
from tests.support import deathnote as dn


def everything_stored():
    dump = io.StringIO()
    call_command("dumpdata", stdout=dump)
    return json.dumps(json.loads(dump.getvalue()), ensure_ascii=False)


def forget(world, user):
    world.say(user, "/forgetme")
    return world.tap(user, user.last, data="forget:yes")


@pytest.mark.parametrize(("language", "done"), [("en", "erased"), ("ko", "지웠어요")])
def test_a_forgotten_person_leaves_no_trace_and_their_matches_stay(world, language, done):
    group, users = world.friends(2, language)
    gone = users[1]
    dn.begin(world, group, users, cast=["kira", "near"], computers=2, second=1)
    dn.play_turn(world, users, {0: ("kill", 0)})
    dn.begin(world, group, users, computers=2)
    world.expects_errors = True
    FailedUpdate.objects.create(update_id=1, payload={"text": f"1. {gone.name}"})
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
