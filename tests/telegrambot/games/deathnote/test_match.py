"""Whole matches through the emulator, with Celery firing the deadlines."""

import pytest

from gamecore.actions.turns import clock
from tests.support import deathnote as dn
from tests.support.marks import thorough


@pytest.mark.parametrize(
    ("language", "killed", "verdict"),
    [
        ("en", "Theo was killed", "Kira is under arrest"),
        thorough("ko", "하은이 살해됐다", "키라가 검거됐다"),
        thorough("ja", "が殺され、血のカード", "キラは逮捕された"),
    ],
)
def test_seven_friends_play_from_lobby_to_reveal(world, language, killed, verdict):
    group, users = world.friends(7, language)
    dn.begin(world, group, users, second=4)

    dn.play_turn(world, users, {0: ("kill", 5), 2: ("block", 0), 4: ("kill", 3)})
    assert group.find(killed)
    assert users[3].find("🩸")
    assert "🟨" in dn.note_of(users[5]).text

    dn.write(world, users[2], "arrest", 0)
    world.finish_phase()
    result = group.find(verdict).text
    assert [user.name for user in users if f"🏆 {user.name}" in result] == [
        users[1].name,
        users[2].name,
    ]
    assert group.last.labels[0].startswith("🔁")
    assert all(user.find("🏁") for user in users)


def test_one_person_plays_a_whole_match_with_computer_players(world):
    group, (mina,) = world.friends(1)
    world.say(mina, "/new", group)
    world.tap(mina, group, "Fill to 7")
    world.tap(mina, group, "Begin")
    while (table := world.table()).match.live:
        if table.owing:
            dn.write(world, mina)
            dn.ready(world, mina)
        world.finish_phase()

    match = world.match()
    assert match.status == "ended"
    assert (
        match.ended_at - match.began_at
    ).total_seconds() <= clock.SPECTATOR_TURN_SECONDS * match.length
    assert group.find("What really happened")


def test_writing_does_not_hurry_the_turn_but_ready_does(world):
    group, users = world.friends(4)
    dn.begin(world, group, users)
    assert "Write your note first" in world.tap(users[0], group, "Ready").text
    for user in users:
        dn.write(world, user)
    for user in users[:3]:
        dn.ready(world, user)
    assert "I need more time" in dn.note_of(users[0]).labels
    dn.ready(world, users[0])
    assert world.tap(users[3], group, "Ready").text == "3 of 4 ready."
    assert world.match().phase == 1

    dn.ready(world, users[0])
    assert world.match().phase == 2
    assert not users[0].find("turn 1\n") and users[0].find("Your note for turn 2")


def test_only_those_who_owe_a_note_are_reminded(world):
    group, users = world.friends(4)
    dn.begin(world, group, users, "/new 2m")
    dn.write(world, users[0])
    world.advance(119)
    assert group.find("Last words")
    assert [bool(user.find("still blank")) for user in users] == [False, True, True, True]
    assert world.match().phase == 1
    world.advance(1)
    assert world.match().phase == 2
    assert not group.find("Last words")


def test_a_seven_player_turn_with_names_and_ready_costs_at_most_28_calls(world):
    group, users = world.friends(7)
    dn.begin(world, group, users, second=1)
    world.telegram.clear_calls()
    for seat, user in enumerate(users):
        dn.press(world, user, f"name:{2 if seat == 3 else 3}:0")
    for user in users:
        dn.ready(world, user)
    assert world.match().phase == 2
    assert sum(call.method.startswith(("send", "edit")) for call in world.telegram.calls()) <= 28


def test_a_seven_player_turn_keeps_to_its_budget(world):
    group, users = world.friends(7)
    dn.begin(world, group, users, second=1)
    world.advance(179)
    world.telegram.clear_calls()
    world.advance(1)
    for user in users[:3]:
        dn.write(world, user)
    world.advance(170)
    for user in users[3:]:
        dn.write(world, user)

    def cost(chat, *methods):
        return len(world.telegram.calls(*methods, chat=chat))

    sends, edits = ("sendMessage", "sendPhoto"), ("editMessageText", "editMessageReplyMarkup")
    assert cost(group, *sends, *edits) == 5
    assert [cost(user, *sends) for user in users] == [1, 1, 1, 2, 2, 2, 2]
    assert [cost(user, *edits) for user in users] == [1] * 7


@pytest.mark.parametrize(
    ("seat", "data", "reason"),
    [
        (1, "1:kill:0", "Your character cannot do that."),
        thorough(3, "1:kill:0", "Your note is not a Death Note."),
        thorough(2, "1:arrest:0", "You cannot write that name now. The hidden text says why."),
        thorough(2, "1:block:2", "You cannot name yourself."),
        thorough(0, "1:kill:99", "Pick one of the names on your note."),
        thorough(0, "0:kill:1", "That button is from earlier. Use the latest message."),
        thorough(0, "1:collect", "I do not know that button."),
        thorough(0, "1:kill:-1", "I do not know that button."),
    ],
)
def test_an_illegal_or_stale_move_gets_a_reason_and_changes_nothing(world, seat, data, reason):
    group, users = world.friends(4)
    match = dn.begin(world, group, users, second=1)
    world.telegram.clear_calls()
    tap = world.tap(users[seat], dn.note_of(users[seat]), data=f"g:{match.code}:{data}")

    assert tap.text == reason
    assert world.match().state == match.state
    assert [call.method for call in world.telegram.calls()] == ["answerCallbackQuery"]
    assert match.timeline.filter(kind="refused", seat__number=seat).exists()


def test_a_wrong_arrest_exposes_the_investigator(world):
    group, users = world.friends(6)
    dn.begin(world, group, users, second=4)
    dn.play_turn(world, users, {4: ("kill", 5), 1: ("trace", 5)})
    assert "Your trace was right: Hana" in dn.note_of(users[1]).text
    dn.play_turn(world, users, {1: ("arrest", 4)})

    assert group.find("Joon arrested somebody who is not Kira, and is exposed as L")
    assert "Joon 🔦 L" in group.last.text
    assert "Keep your character secret" in users[4].find("You were arrested").text
    assert "Misa" not in group.last.text + group.find("was arrested").text


def test_rematch_opens_the_same_table_once(world):
    group, users = world.friends(2)
    first = dn.begin(world, group, users, "/new 45s", cast=["kira", "near"], computers=2, second=1)
    dn.play_turn(world, users, {0: ("kill", 0)})
    story = group.find(button="Rematch")
    world.tap(users[1], story, "Rematch")
    assert "already open" in world.tap(users[1], story, "Rematch").text

    second = world.table()
    assert second.match.code != first.code
    assert second.match.turn_seconds == 45
    assert [seat.by_person for seat in second.seats] == [True, True, False, False]


@pytest.mark.parametrize("language", ["en", thorough("ko"), thorough("ja")])
def test_twenty_players_with_long_names_break_no_limit(world, language):
    names = [f"{number:02}" + "뷁<&>👩‍👩‍👧"[: 4 + number % 2] * 16 for number in range(20)]
    group, users = world.friends(20, language, names=[name[:64] for name in names])
    dn.begin(world, group, users, "/new 15s", second=1)
    for turn in range(3):
        notes = dict.fromkeys(range(6, 20), ("suspect", 0))
        dn.play_turn(world, users, notes | ({0: ("kill", 0)} if turn == 2 else {}), second=1)

    assert world.match().ending == "kira_killed"
    assert {call.status for call in world.telegram.calls()} == {200}
    assert world.transcript(group).count("🤔") == 3 * 14
    assert group.last.labels[0].startswith("🔁")
