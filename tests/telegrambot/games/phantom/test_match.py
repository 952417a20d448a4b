"""Whole matches through the emulator, at every size of table."""

import pytest

from tests.support import phantom as ph

SENDS_AND_EDITS = ("sendMessage", "sendPhoto", "editMessageText", "editMessageCaption")


def cost(world, group):
    """Sends and edits in the group since the last count."""
    calls = [call for call in world.telegram.calls(chat=group) if call.method in SENDS_AND_EDITS]
    world.telegram.clear_calls()
    return len(calls)


def test_four_friends_play_without_leaving_the_group(world):
    group, users = world.friends(4)
    ph.begin(world, group, users, deal=[2, 1, 5, 7, 6, 9, 10, 4], target=5)
    cost(world, group)

    ph.play_crime(world, users, group, guesses=[2, 3, 2, 0])
    assert cost(world, group) <= 10
    reveal = group.find("The culprit: 6 Detective (Sora)")
    assert reveal.photo
    assert reveal.covered("strikethrough") == ["10 Politician"]
    account, _remark = reveal.text.split("\n\n🎩 The Phantom: ")
    assert account.endswith(
        "5 Forensic scientist clears 10 Politician.\n"
        "With the Politician cleared, the Bartender goes free.\n"
        "The highest suspect is 6 Detective.\n"
        "A guilty Detective doubles the points for playing it and for finding it.\n\n"
        "Mina 0 → 4 (found the culprit +4)\n"
        "Joon 0\n"
        "Sora 0 → 6 (played the culprit +2, found the culprit +4)\n"
        "Theo 0"
    )
    assert all(user.find("The culprit: 6 Detective") for user in users)
    assert "First crime: ⭐2 🔴5 ⭐6 🟦10" in group.last.text
    assert "Mina 4 (+4) · Joon 0\nSora 6 (+6) · Theo 0" in group.last.text
    assert "👉 Sora plays a card" in group.last.text

    ph.play_crime(world, users, group, guesses=[1, 0, 1, 0])
    assert cost(world, group) <= 10
    points = group.find("The culprit: 7 Businessman (Joon)").text
    assert "Mina 4 → 8 (found the culprit +2, lured with a Phantom +2)" in points
    assert "Theo 0 (fell for a Phantom −1, no score falls below 0)" in points
    assert "Mina, Sora share the lead, so there is another round" in points
    assert "Extra round" in group.last.text


def test_three_friends_play_in_private_and_in_korean(world):
    group, users = world.friends(3, "ko")
    ph.begin(
        world, group, users, "/new 트릭과 괴인", deal=[4, 9, 1, 5, 7, 1, 2, 3, 10, 8, 6], target=5
    )
    assert "🔴 8 마담 · 4번째 인물" in group.last.text
    cost(world, group)

    ph.discard(world, users[2])
    assert "이미 버렸어요" in ph.discard(world, users[2], 0, group).text
    ph.discard(world, users[0])
    assert "서연이 아직 카드를 버리지 않았어요" in group.last.text
    ph.play_crime(world, users, guesses=[3, 1, 2])
    assert cost(world, group) <= 10
    assert "민준 0 → 3 (4번째 인물에 대한 증언 +1, 범인 적중 +2)" in group.find("🚨 범인: 8").text
    assert "버린 카드: 10 정치인" in ph.press(world, users[2], "hand", group).text

    ph.play_crime(world, users, guesses=[2, 1, 0])
    assert group.find("나머지 카드가 모두 5 이상이라 운반책이 범인이에요")
    assert "🏆 민준 승리!" in group.last.text
    assert group.last.labels[0].startswith("🔁")


@pytest.mark.thorough
def test_two_friends_tie_and_play_another_round(world):
    deal = [6, 10, 1, 7, 4, 8, 5, 9]
    group, users = world.friends(2)
    ph.begin(world, group, users, deal=deal, target=5)
    assert ph.press(world, users[1], "hand", group).text == (
        "Investigator ②\nA: 1 Phantom 🎭 any colour\nB: 7 Businessman 🟦 Blue\n\n"
        "Investigator ④\nA: 5 Forensic scientist 🔴 Red\nB: 9 Gangster 🟦 Blue"
    )
    world.dice.rigged = [deal]
    for _crime in range(2):
        ph.play_crime(world, users, group, guesses=[0, 0])
    assert group.find("Mina, Joon share the lead")
    assert world.match().live

    ph.play_out(world, users, guesses=[3, 0])
    assert "🏆 Joon wins!\n\n1. Joon · 12 points\n2. Mina · 9 points" in group.last.text


def test_a_computer_moves_when_time_runs_out_and_the_table_says_so(world):
    group, users = world.friends(4)
    match = ph.begin(world, group, users)
    assert match.turn_seconds == 60
    cost(world, group)

    world.advance(59)
    assert users[0].find("It is still your move")
    assert ph.view(world).to_play == 0
    world.advance(1)
    assert ph.view(world).to_play == 1
    assert "Mina ran out of time, so a computer moved" in group.last.text
    for _other in users[1:]:
        world.finish_phase()
    assert "You missed the last deadline" in users[3].last.text

    ph.play_crime(world, users)
    assert cost(world, group) <= 10
    assert "Mina, Joon, Sora, Theo ran out of time" in group.find("The culprit:").text
    assert "ran out of time" not in group.last.text


@pytest.mark.thorough
def test_one_person_plays_against_the_computer(world):
    group, users = world.friends(1)
    ph.begin(world, group, users, computers=1, target=5)
    ph.play_out(world, users, group)
    winner = next(seat for seat in world.table().seats if seat.won)
    assert f"🏆 {winner.label} wins!" in group.last.text
    assert not users[0].find(button="Summary card")


@pytest.mark.thorough
def test_quick_players_get_the_table_in_private_while_the_group_waits(world):
    group, users = world.friends(4)
    ph.begin(world, group, users, target=20)
    world.enforce_limits()
    held_back = 0
    for _move in range(3 * 8):
        ph.move(world, users)
        world.advance(1)
        now = ph.view(world)
        hand, down = users[now.waiting[0]].last, sum(bool(s.token) for s in now.table.suspects)
        assert "Your move" in hand.text and not hand.silent
        assert hand.buttons[0].callback_data.split(":")[2] == str(now.phase)
        assert len([line for line in hand.text.splitlines() if " · " in line]) >= down + 3
        held_back += f":{now.phase}:" not in str(group.last.buttons)
    world.advance(61)
    assert held_back
    assert f":{ph.view(world).phase}:" in str(group.last.buttons)
    assert len([message for message in group.bot_messages if message.photo]) == 3
    assert not [call for call in world.telegram.calls() if call.status == 429]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_beginners_deck_is_not_for_three(world, language):
    group, users = world.friends(3, language)
    match = world.lobby(group, users, "/new phantom")
    world.tap(users[0], group, "🏅")
    world.tap(users[0], group, "🃏")
    assert world.match().options == {"target": 15, "phantoms": 1}
    refused = world.tap(users[0], group.last, data=f"begin:{match.code}")
    assert {"en": "all eleven cards", "ko": "11장이 모두 필요"}[language] in refused.text
    assert world.match().status == "lobby"
