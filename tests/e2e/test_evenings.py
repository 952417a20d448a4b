"""An evening's line after each match, and the message with which it closes."""

from datetime import time

import pytest

from gamecore.actions import evenings, standings
from gamecore.actions.community import forgetting, rooms
from gamecore.models import Evening, Player, Room, Timer
from tests.support import deathnote as dn
from tests.support import invited
from tests.support import phantom as ph
from tests.support.evenings import club, win
from tests.support.standings import ended, people
from tests.support.tournament import Cup

BREAK = evenings.BREAK.total_seconds()
CLOSED = "That's it for tonight"
WORDS = {
    "en": ["Tonight, after 1 match: {0} (1 win)", "after 2 matches: {0} (2 wins)", CLOSED],
    "ko": ["오늘 1판까지: {0} 1승", "오늘 2판까지: {0} 2승", "오늘은 여기까지"],
}


def line_in(message):
    (line,) = [line for line in message.text.splitlines() if line.startswith("🌙")]
    return line


def closings(group):
    return [message for message in group.bot_messages if CLOSED in message.text]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_an_evening_of_both_games_with_a_restart(world, language):
    first, second, closed = WORDS[language]
    group, users = world.friends(4, language)
    ph.begin(world, group, users[:2], target=5)
    ph.play_out(world, users[:2])
    (seat,) = ph.view(world).winners
    best = world.table().seats[seat].label
    assert first.format(best) in line_in(group.last)

    world.advance(BREAK - 60)
    users.append(users.pop(seat))  # The winner is Mello now, and kills Kira.
    dn.begin(world, group, users, cast=["kira", "l", "near", "mello"], second=3)
    world.restart(down_for=20)
    dn.play_turn(world, users, {3: ("kill", 0)})
    assert second.format(best) in line_in(group.last)

    world.advance(BREAK - 60)
    assert closed not in world.transcript(group)
    world.restart(down_for=600)
    world.advance(60)
    assert closed in group.last.text and group.last.silent
    assert best in next(line for line in group.last.text.splitlines() if "👑" in line)
    assert Evening.objects.get().closed and not Timer.objects.exists()
    world.tap(users[0], group.last, data="seasons")
    assert f"🥇 {best}" in group.last.text


def test_the_line_adds_no_message_and_waits_for_every_reveal(world):
    group, _users, room, (mina, joon, *rest) = club(world)
    world.keep_pauses()
    win(room, mina, [joon, *rest])
    world.advance(12)
    assert "🌙" not in world.transcript(group)
    world.advance(10)
    assert "Mina (1 win)" in line_in(group.last) and "Ratings" in group.last.text

    # The Phantom's reveal is the shorter, so it is told first although it ended second.
    win(room, mina, [joon, *rest])
    win(room, joon, [mina], game="phantom")
    world.advance(30)
    phantom, deathnote = [line_in(one) for one in group.bot_messages if "🌙" in one.text][1:]
    assert "after 2 matches" in phantom and "2 wins" not in phantom
    assert "Mina (2 wins)" in deathnote


def test_an_evening_of_one_match_closes_without_a_word_and_the_next_starts_afresh(world):
    group, _users, room, (mina, joon, *rest) = club(world)
    win(room, mina, [joon, *rest])
    world.advance(BREAK + 1)
    assert Evening.objects.get().closed and not closings(group)
    win(room, joon, [mina, *rest])
    world.settle()
    assert line_in(group.last) == "🌙 Tonight, after 1 match: Joon (1 win)"


def test_a_tie_goes_to_whoever_beat_more_people_and_is_otherwise_shared(world):
    group, _users, room, (mina, joon, *rest) = club(world)
    win(room, mina, [joon, *rest])
    win(room, joon, [mina, *rest])
    world.advance(BREAK + 1)
    assert "best players: Mina, Joon" in group.last.text and "Equal wins" not in group.last.text

    win(room, mina, [joon, None, None])
    win(room, joon, [mina, *rest])
    world.advance(BREAK + 1)
    assert "best player: Joon" in group.last.text and "Equal wins" in group.last.text


def test_a_lobby_holds_the_evening_open_but_not_for_ever(world):
    group, users, room, (mina, *rest) = club(world)
    win(room, mina, rest)
    win(room, mina, rest)
    world.advance(BREAK - 10)
    match = world.lobby(group, users[:1])
    match.timers.all().delete()  # So that it never expires.
    world.advance(BREAK)
    assert not closings(group)
    world.advance(evenings.LONGEST_BREAK.total_seconds())
    assert len(closings(group)) == 1


def test_slow_and_scheduled_matches_neither_count_nor_hold_it_open(world):
    group, users, room, (mina, joon, *rest) = club(world)
    win(room, mina, [joon, *rest])
    win(room, mina, [joon, *rest])
    world.settle()
    ended(room, [mina, *rest, joon])
    world.settle()
    assert "Ratings" in group.last.text and "🌙" not in group.last.text
    world.begin(group, users, "/new deathnote 1d")
    Room.objects.update(time_zone="Asia/Seoul")
    world.say(users[0], "/schedule phantom tomorrow 21:00", group)
    assert world.match().starts_at
    world.advance(BREAK + 1)
    assert "2 matches" in group.last.text and "Joon" not in group.last.text


def test_practice_and_a_win_over_computer_players_alone_make_no_evening(world):
    group, _users, room, (mina, *_rest) = club(world)
    win(room, mina, [None] * 3)
    win(Room.objects.create(chat_id=mina.telegram_id, private=True), mina, [None] * 3)
    world.settle()
    assert "🌙" not in world.transcript(group) and not Evening.objects.exists()


def test_computer_players_are_never_named(world):
    group, _users, room, (mina, joon, *_rest) = club(world)
    for _match in range(2):
        win(room, None, [mina, joon, None])
    world.settle()
    assert line_in(group.last).endswith("nobody has won yet")
    world.advance(BREAK + 1)
    assert "No person won a match" in group.last.text and "🤖" not in group.last.text


def test_voided_matches_and_forgotten_players_drop_out_and_guests_count(world):
    group, _users, room, (mina, joon, *rest) = club(world)
    guest = Player.objects.create(name="Gus", token_hash="x")
    for winner in (joon, joon, mina, mina):
        last = win(room, winner, [guest, *rest], with_guests=True)
    win(room, guest, [mina, *rest], with_guests=True)
    win(room, guest, [mina, *rest], with_guests=True)
    world.settle()
    standings.set_voided(last, True)
    forgetting.forget(joon)
    world.advance(BREAK + 1)
    text = group.last.text
    assert "5 matches" in text and "best player: Gus" in text and "Mina · Won 1 of 3" in text
    assert text.count("Won") == 2


def test_it_closes_silently_in_quiet_hours_and_not_at_all_days_late(world):
    group, _users, room, (mina, *rest) = club(world)
    Room.objects.update(time_zone="Asia/Seoul", quiet_from=time(12, 30), quiet_until=time(20))
    for outage in (BREAK, 2 * 86400):
        win(room, mina, rest)
        win(room, mina, rest)
        world.settle()
        world.restart(down_for=outage)
        world.advance(120)
    assert [message.silent for message in closings(group)] == [True]
    assert Evening.objects.filter(closed=True).count() == 2


def test_a_room_that_never_stops_gets_a_new_evening_each_day(world):
    group, _users, room, (mina, *rest) = club(world)
    win(room, mina, rest)
    win(room, mina, rest)
    world.settle()
    Evening.objects.update(began_at=Evening.objects.get().began_at - evenings.LONGEST_EVENING)
    win(room, mina, rest)
    world.advance(BREAK + 1)
    assert "after 1 match" in world.transcript(group).rpartition("Tonight")[2]
    assert len(closings(group)) == 1 and Evening.objects.filter(closed=True).count() == 2


def test_an_evening_follows_its_room_into_a_merger(world):
    _group, _users, room, (mina, *rest) = club(world)
    twin = Room.objects.create(chat_id=None, title="Twin")
    win(twin, mina, rest)
    Room.objects.filter(pk=twin.pk).update(chat_id=-100123)
    win(room, mina, rest)
    world.settle()
    rooms.move(room.chat_id, -100123)
    assert [evening.room_id for evening in Evening.objects.all()] == [room.pk] * 2


def test_many_long_and_hostile_names_stay_one_line_of_text(world):
    group, _users, room, players = club(world)
    for winner in people(9):
        winner.name = f"<b>{winner.pk}&".ljust(64, "가")
        winner.save()
        win(room, winner, players[:3])
    world.settle()
    line = line_in(group.last)
    assert line.count("<b>") == 6 and line.endswith("and 3 more (1 win)")


def test_the_live_table_gives_the_line_once_the_group_has_heard_it(world, tables):
    group, users = world.friends(4, names=["Mina", "Joon", "Hana", "<i>Theo"])
    world.keep_pauses()
    dn.begin(world, group, users, second=3)
    page = tables.open(users[0])
    dn.play_turn(world, users, {3: ("kill", 0)})
    assert not world.match().live and "Tonight" not in page.text
    world.advance(30)
    tables.sync(world.match().pk)
    assert "Tonight, after 1 match" in page.text and "&lt;i&gt;Theo (1 win)" in page.html


@pytest.mark.secrecy
def test_a_season_is_not_shown_before_the_reveal(world):
    group, users, room, (mina, *rest) = club(world)
    world.keep_pauses()
    win(room, mina, rest)
    world.tap(users[1], group.find("ranking"), "Seasons")
    world.advance(6)
    assert "🥇" not in world.transcript(group)
    world.advance(30)
    assert "🥇 Mina" in group.last.text


def test_a_tournament_counts_table_by_table_and_tells_the_group_once(world):
    cup = Cup(world, 6).begin()
    cup.finish_round()
    assert "🌙" not in world.transcript(cup.group)
    cup.wait_for("final")
    cup.finish_round()
    assert "after 3 matches" in line_in(cup.group.last) and "champion" in cup.group.last.text
    world.advance(BREAK + 1)
    assert CLOSED in cup.group.last.text and not any(map(closings, cup.users))


def test_a_table_with_no_group_has_its_evening_in_each_private_chat(world):
    users = invited.people(world, 4)
    invited.begin_deathnote(world, users)
    dn.play_turn(world, users, {3: ("kill", 0)})
    invited.press(world, users[0], "rematch:")
    world.advance(1)
    world.dice.rigged = [["kira", "l", "near", "mello"], [3]]
    invited.press(world, users[0], "begin:")
    dn.play_turn(world, users, {3: ("kill", 0)})
    assert all(invited.heard(user, "after 2 matches: Theo (2 wins)") for user in users)
    world.advance(BREAK + 1)
    assert all("best player: Theo" in user.last.text and user.last.silent for user in users)
