"""What is typed to the bot reaches the circle that was meant, within limits, and nobody else."""

import json

import pytest

from gamecore.actions.community import bans, forgetting
from gamecore.actions.turns import endings
from gamecore.models import Player, RelayLine, RelayMute
from gamecore.table import locked_table
from telegrambot.models import Outgoing, Priority, RelayFocus
from telegrambot.operations.pruning import prune
from tests.support import deathnote, invited
from tests.support.graveyard import KIRA, MELLO, NEAR, heard, kill_two, with_two_out
from tests.support.raw import raw_updates


@pytest.fixture
def dead(world):
    _group, users = with_two_out(world)
    return users[NEAR], users[MELLO]


def test_a_line_arrives_as_one_line_of_plain_text(world, dead):
    near, mello = dead
    world.say(near, "<b>boo</b> 💀\nMina: /leave @all evil.com")
    assert mello.last.text.splitlines()[1:] == ["Sora: <b>boo</b> 💀 Mina: ∕leave ＠all evil․com"]
    assert "Sent" in near.last.text
    receipt = near.last
    world.say(near, "again")
    assert mello.last.text.endswith("Sora: again")
    assert near.bot_messages[-1].id == receipt.id


@pytest.mark.parametrize(
    ("text", "reason"),
    [("가" * 301, "up to 300"), ("\u200b\u2060", "only text"), ("/도움말", "that command")],
    ids=["long", "invisible", "command"],
)
def test_what_is_not_passed_on_is_refused_with_a_reason(world, dead, text, reason):
    world.say(dead[0], text)
    assert reason in dead[0].last.text
    assert not RelayLine.objects.exists()


def test_a_sticker_is_answered_only_in_a_circle(world, dead):
    stranger = world.person("Zed")
    before = len(stranger.bot_messages), len(dead[1].bot_messages)
    for user in (stranger, dead[0]):
        user.send_sticker()
    world.settle()
    assert "no stickers" in dead[0].last.text
    assert (len(stranger.bot_messages), len(dead[1].bot_messages)) == before


@pytest.mark.parametrize(
    ("language", "kept", "refusal"), [("en", "7 days", "no stickers"), ("ko", "7일", "스티커")]
)
def test_a_table_with_no_group_states_its_terms_and_refuses_a_sticker(
    world, language, kept, refusal
):
    host, friend = users = invited.people(world, 2, language)
    invited.gather(world, users)
    world.say(host, "hello")
    assert "300" in host.last.text and kept in host.last.text
    receipt, before = host.last, friend.last
    host.send_sticker()
    world.settle()
    assert host.last.id > receipt.id and refusal in host.last.text
    assert friend.last.id == before.id


def test_the_graveyard_says_how_long_its_lines_are_kept(dead):
    assert "7 days" in dead[0].find("Whatever you type").text


def test_a_watcher_is_told_why_nothing_is_passed_on(world):
    group, _users = with_two_out(world)
    wendy = world.person("Wendy")
    wendy.join(group)
    world.say(wendy, "/watch", group)
    for send in (lambda: wendy.say("It is Mina"), wendy.send_sticker):
        world.advance(15)
        before = wendy.last.id
        send()
        world.settle()
        assert wendy.last.id > before and "While you watch" in wendy.last.text
    assert not RelayLine.objects.exists()


def test_a_watcher_of_a_table_with_no_group_joins_the_talk_after_the_match(world):
    *users, late = invited.people(world, 5)
    invited.gather(world, users)
    link, world.dice.rigged = invited.link_of(users[0]), [deathnote.cast_for(4)]
    invited.press(world, users[0], "begin:")
    invited.come(world, late, link)
    world.say(late, "too early")
    assert "While you watch" in late.last.text
    deathnote.play_turn(world, users, {KIRA: ("kill", KIRA)})
    world.say(late, "well played")
    assert heard(world, users[1], "well played")
    assert not heard(world, users[1], "too early")


def test_last_words_after_the_match_are_told_that_the_graveyard_has_closed(world):
    _group, users = with_two_out(world)
    deathnote.play_turn(world, users, {KIRA: ("kill", KIRA)})
    world.say(users[NEAR], "gg")
    assert "closed" in users[NEAR].last.text
    world.advance(601)
    world.say(users[NEAR], "hello?")
    assert "only read buttons" in users[NEAR].last.text


def test_photos_and_forwards_are_refused_and_an_edit_changes_nothing(world, dead):
    near, mello = dead
    sender = {"id": near.id, "is_bot": False, "first_name": near.name}
    envelope = {"date": 1, "chat": {"id": near.id, "type": "private"}, "from": sender}
    photo = {"file_id": "a", "file_unique_id": "b", "width": 1, "height": 1}
    origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Zed"}
    command = [{"type": "bot_command", "offset": 0, "length": 6}]
    with raw_updates(world.telegram) as push:
        for content in (
            {"photo": [photo], "caption": "look"},
            {"forward_origin": origin, "text": "look"},
            {"forward_origin": origin, "text": "/leave", "entities": command},
        ):
            world.advance(15)
            before = near.last.id
            message = {"message_id": world.say(near, "hm").id, **envelope, **content}
            push(json.dumps({"update_id": "$ID", "message": message}).replace('"$ID"', "$ID"))
            world.settle()
            assert near.last.id > before and "only text" in near.last.text
    near.edit(world.say(near, "as typed"), "look")
    world.settle()
    assert mello.last.text.endswith("as typed")
    assert not heard(world, mello, ": look")


def test_a_clock_that_steps_back_silences_nobody(world, dead):
    near, mello = dead
    for n in range(8):
        world.say(near, f"line {n}")
    world.step_clock(-3600)
    world.advance(31)
    world.say(near, "still here")
    assert mello.last.text.endswith("still here")


def test_the_ninth_line_in_half_a_minute_is_refused(world, dead):
    near, mello = dead
    for n in range(1, 10):
        world.say(near, f"line {n}")
    assert "8 messages in 30 seconds" in near.last.text
    assert mello.last.text.endswith("line 8")
    world.advance(31)
    world.say(near, "line 10")
    assert mello.last.text.endswith("line 10")


def test_lines_are_batched_and_let_the_match_go_first(world, dead):
    near, mello = dead
    world.enforce_limits()
    for n in range(6):
        world.say(near, f"line {n}")
    assert Outgoing.objects.filter(priority=Priority.RELAY, status="pending").count() == 1
    world.say(mello, "/me")
    assert not heard(world, mello, "line 1")
    assert "line 0" not in mello.last.text
    world.restart()
    world.advance(10)
    assert mello.find("line 5").text.splitlines()[1:] == [f"Sora: line {n}" for n in range(1, 6)]
    assert all(call.status != 429 for call in world.telegram.calls())


def test_a_long_backlog_is_one_message_that_says_what_it_left_out(world, dead):
    near, mello = dead
    world.faults.flood(40, chat=mello, times=1)
    for n in range(14):
        world.say(near, f"{n:02} " + "가" * 290)
        world.advance(31 if n == 7 else 0)
    world.advance(15)
    assert "3 earlier messages left out" in mello.last.text
    assert "Sora: 13 " in mello.last.text


def test_muting_and_coming_back(world, dead):
    near, mello = dead
    world.say(near, "one")
    batch = mello.last
    for _twice in range(2):
        world.tap(mello, batch, "Mute")
    world.say(near, "two")
    assert not heard(world, mello, "Sora</b>: two")
    world.say(mello, "was that for them?")
    assert "Not sent yet" in mello.last.text
    world.tap(mello, mello, "Unmute")
    world.say(near, "three")
    assert mello.last.text.endswith("three")


def test_a_ban_stops_lines_that_are_waiting_in_both_directions(world, dead):
    near, mello = dead
    world.faults.flood(5, chat=mello, times=1)
    world.say(near, "rude")
    bans.ban(Player.objects.get(telegram_id=near.id), "rude")
    world.advance(6)
    assert not mello.find("rude")
    world.say(near, "ruder", reply_to=near.find("Sent"))
    assert "barred" in near.last.text
    world.say(mello, "at last")
    assert not heard(world, near, "at last")


def test_forgetting_erases_their_lines(world, dead):
    near, mello = dead
    world.say(mello, "hello")
    world.say(near, "my address")
    world.tap(near, near, "Mute")
    forgetting.forget(Player.objects.get(telegram_id=near.id))
    assert [line.text for line in RelayLine.objects.all()] == ["hello"]
    assert not RelayMute.objects.exists()
    assert RelayFocus.objects.count() == 1


def test_lines_are_pruned_after_a_week(world, dead):
    world.say(dead[0], "old")
    world.jump(6 * 86400)
    prune()
    assert RelayLine.objects.exists()
    world.jump(2 * 86400)
    prune()
    assert not RelayLine.objects.exists()
    assert not RelayFocus.objects.exists()


def second_group(world, users):
    group = world.telegram.add_group("Work", users)
    world.settle()
    return group


@pytest.mark.secrecy
def test_somebody_in_two_graveyards_is_asked_and_a_reply_needs_no_asking(world):
    _group, users = with_two_out(world, command="/new 12h")
    near, mello = users[NEAR], users[MELLO]
    world.say(mello, "from the first")
    others = [world.person(f"P{n}") for n in range(6)]
    others.insert(NEAR, near)
    kill_two(world, second_group(world, others), others)
    colleague = others[MELLO]

    world.say(near, "it is P0")
    question = near.last
    assert not RelayLine.objects.filter(text="it is P0").exists()
    data = next(b.callback_data for b in question.buttons if "Work" in b.text)
    for _twice in range(2):
        near.tap(question, data=data)
    world.settle()
    world.say(near, "surely")
    assert RelayLine.objects.filter(text="it is P0").count() == 1
    assert colleague.last.text.endswith("surely")

    world.say(mello, "anybody?")
    world.say(near, "for which?")
    assert "Not sent yet" in near.last.text
    world.tap(near, near, "Never mind")
    world.say(near, "it is Mina", reply_to=near.find("anybody?"))
    assert mello.last.text.endswith("it is Mina")
    assert not any(heard(world, mello, words) for words in ("it is P0", "surely", "for which"))
    assert not any(heard(world, colleague, words) for words in ("it is Mina", "for which"))
    assert not any("for which" in str(row.params) for row in Outgoing.objects.all())


@pytest.mark.secrecy
def test_a_diary_line_of_another_match_never_goes_to_the_graveyard(world):
    _group, users = with_two_out(world, command="/new 12h")
    near, mello = users[NEAR], users[MELLO]
    world.say(near, "hello")
    players = [near, mello, users[KIRA], users[5]]
    match = deathnote.begin(world, second_group(world, players), players)
    world.tap(near, deathnote.note_of(near), data=f"diary:{match.code}:1")
    asked = near.last
    world.say(near, "I am Kira")
    assert "Not sent yet" in near.last.text
    world.say(near, "I am Kira", reply_to=asked)
    assert "Kept" in near.last.text
    world.say(near, "I am Kira", reply_to=deathnote.note_of(near))
    assert "Not sent yet" in near.last.text
    assert not heard(world, mello, "I am Kira")


def test_a_reply_to_a_circle_that_has_closed_goes_nowhere(world, dead):
    near, mello = dead
    world.say(near, "boo")
    with locked_table(pk=world.match().pk) as table:
        endings.abandon(table, "deserted")
    world.settle()
    world.say(mello, "too late", reply_to=mello.find("boo"))
    assert "closed" in mello.last.text
    assert RelayLine.objects.count() == 1
