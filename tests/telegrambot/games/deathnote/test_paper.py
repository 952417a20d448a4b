"""The daily paper of a slow match. The world begins on Monday the 4th at noon, in Seoul."""

import re
from datetime import time

import pytest

from gamecore.models import Room
from gamecore.rules.deathnote import cast_for
from tests.support import confinement as cf
from tests.support import deathnote as dn
from tests.support import schedules as sc
from tests.support.secrecy import observe

TITLE = "The Shinigami Daily"


def begin(world, people=5, pace="3d", **options):
    group, users = sc.friends(world, people)
    cf.begin(world, group, users, f"/new {pace}", **options)
    return group, users


def papers(world, until):
    sc.wait_until(world, sc.at(until))
    match = world.match()
    times = match.timeline.filter(kind="paper").values_list("created_at", flat=True)
    return [f"{when.astimezone(match.room.zone):%d %H:%M}" for when in times]


def test_it_tells_what_is_new_since_the_last_one(world):
    group, users = begin(world, pace="1d")
    cf.accuse(world, group, users[1:3], users[0])
    world.advance(5)
    world.tap(users[0], users[0].last, "Near")
    for topic in ("vouch", "held"):
        cf.say(world, group, users[0], topic, 3)
    assert papers(world, "01-04 19:00") == ["04 18:10"]
    for told in ("No. 1", "5 in play", "💬 Mina", "Near", "Yet to answer", "⚠️ Mina 👈 2/2", "Ryuk"):
        assert told in group.find(TITLE).text
    dn.play_turn(world, users)
    assert papers(world, "01-05 19:00") == ["04 18:10", "05 18:10"]
    second = group.find(TITLE).text
    assert "Turn 1: Nobody died. ⛓ Mina confined" in second and "💬" not in second


def test_ryuk_signs_off_every_other_one_in_new_words(world):
    group, users = begin(world, pace="7d")
    for day in range(4, 7):
        cf.say(world, group, users[0], "vouch", day - 3)
        papers(world, f"01-{day:02} 19:00")
    first, second, third = (group.find(f"No. {n}").text.splitlines()[-1] for n in (1, 2, 3))
    assert "Ryuk" in first and "Ryuk" not in second and "Ryuk" in third and first != third


def test_it_and_the_next_note_quote_an_answer_as_the_group_read_it_and_add_the_question(world):
    group, users = begin(world, pace="1d")
    cf.say(world, group, users[0], "held", 1)
    world.tap(users[1], users[1].last, "Yes")
    quoted = re.search("💬 .*”", group.find("💬").text)[0] + " (Did you hold a Death Note?)"
    papers(world, "01-04 19:00")
    dn.play_turn(world, users)
    assert quoted in group.find(TITLE).text and quoted in dn.note_of(users[2]).text


def test_it_comes_once_a_day_and_only_with_something_new(world):
    group, users = begin(world, pace="7d")
    assert papers(world, "01-05 20:00") == ["04 18:10"]
    cf.accuse(world, group, users[:1], users[1])
    assert papers(world, "01-06 10:00")[1:] == ["06 09:10"]
    cf.say(world, group, users[0], "vouch", 2)
    assert papers(world, "01-07 10:00")[1:] == ["06 09:10", "07 09:10"]


def test_it_does_not_repeat_a_collection_that_was_just_posted(world):
    _group, users = begin(world, pace="20h")
    assert papers(world, "01-05 07:00") == ["04 18:10"]
    dn.play_turn(world, users)
    assert papers(world, "01-05 19:00") == ["04 18:10", "05 18:10"]


def test_it_sums_up_the_turns_of_a_match_that_is_collected_every_hour(world):
    group, users = begin(world, pace="1h")
    for notes in ({}, {0: ("kill", 4)}, {}, {}, {}, {}):
        dn.play_turn(world, users, notes)
    assert papers(world, "01-04 18:30") == ["04 18:10"]
    assert f"Out before turn 4: {users[4].name}" in group.find(TITLE).text


def test_it_waits_for_the_end_of_quiet_hours_that_were_set_meanwhile(world):
    begin(world)
    Room.objects.update(quiet_from=time(18), quiet_until=time(10))
    assert papers(world, "01-05 11:00") == ["05 10:00"]


def test_there_is_none_during_a_pause(world):
    group, users = begin(world)
    sc.wait_until(world, sc.at("01-04 18:05"))
    world.say(users[0], "/pause", group)
    assert papers(world, "01-04 18:15") == []
    world.say(users[0], "/resume", group)
    assert papers(world, "01-05 10:00") == ["05 09:10"]


@pytest.mark.parametrize("command", ["/new 5m", "/new phantom 1d"])
def test_other_matches_have_none(world, command):
    group, users = world.friends(4)
    assert not world.begin(group, users, command).timers.filter(kind="paper").exists()


def test_it_is_short_with_twenty_players(world):
    group, users = begin(world, 20)
    for seat, user in enumerate(users):
        cf.accuse(world, group, [user], users[(seat + 1) % 20])
        cf.say(world, group, user, "held" if seat % 2 else "vouch", (seat + 2) % 20)
    papers(world, "01-04 19:00")
    text = group.find(TITLE).text
    assert "5 more" in text and text.count("\n") < 20 and len(text) < 800


def test_a_slow_day_of_twenty_players_questioning_at_once_keeps_to_telegrams_rates(world):
    group, users = begin(world, 20)
    sc.wait_until(world, sc.at("01-04 18:09"))
    world.enforce_limits()
    world.telegram.clear_calls()
    for seat, user in enumerate(users):
        cf.say(world, group, user, "held", (seat + 1) % 20)
        cf.accuse(world, group, [user], users[seat == 0])
        world.advance(2)
    world.advance(300)
    asked = world.match().timeline.filter(kind="question")  # Some were told to wait instead.
    assert group.find(TITLE) and len(asked) >= 10
    assert all(users[question.data["target"]].find("A question for you") for question in asked)
    assert [call for call in world.telegram.calls() if call.status != 200] == []


@pytest.mark.secrecy
def test_its_words_and_times_owe_nothing_to_the_cast_or_the_notes(world):
    def scenario(world, cast, writers):
        group, users = begin(world, cast=cast, pace="7d")
        cf.accuse(world, group, users[1:3], users[0])
        papers(world, "01-04 19:00")
        for seat in writers:
            dn.write(world, users[seat])
        papers(world, "01-05 19:00")
        cf.say(world, group, users[0], "vouch", 2)
        assert len(papers(world, "01-06 19:00")) == 2
        return [group]

    cast = cast_for(5)
    assert observe(world, scenario, cast, []) == observe(world, scenario, cast[::-1], [0, 3])
