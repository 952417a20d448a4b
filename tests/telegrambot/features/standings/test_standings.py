"""/stats, /top and /history."""

import pytest

from gamecore.achievements import career, deathnote, phantom
from gamecore.actions import standings
from gamecore.actions.community import forgetting
from gamecore.models import Player, Room
from telegrambot.games.registry import all_achievements
from tests.support import phantom as ph
from tests.support.marks import thorough
from tests.support.standings import COLLECT, cast, deal, ended, note, people, room

WORDS = {
    "en": {
        "empty": ["No finished match", "No ratings yet", "No finished match"],
        "reveal": ["📈 Ratings", "1053 (+53)", "947 (−53)", "First Apple"],
        "stats": ["Won 1 of 1 (100%)", "Rating 1053 (provisional)", "Suspicions: {} of {} right"],
        "won": "You won",
    },
    "ko": {
        "empty": ["아직 끝낸 게임이 없어요", "아직 레이팅이 없어요", "아직 끝낸 게임이 없어요"],
        "reveal": ["📈 레이팅", "1053 (+53)", "947 (−53)", "첫 사과"],
        "stats": ["1전 1승 (100%)", "레이팅 1053 (배치 중)", "의심: {1}번 중 {0}번 적중"],
        "won": "🏆 승리",
    },
}
COMMANDS = ("/stats", "/top", "/history")


def ask(world, user, command, group=None):
    world.settle()  # A reveal that is still queued would come after the answer.
    world.say(user, command, group)
    return (group or user).last.text


def club(world, count=4, language="en", **options):
    group, users = world.friends(count, language, **options)
    world.say(users[0], "/top", group)
    players = [Player.objects.get(telegram_id=user.id) for user in users]
    return group, users, Room.objects.get(chat_id=group.id), players


@pytest.mark.parametrize("language", ["en", thorough("ko")])
def test_a_match_of_phantom_reaches_every_page(world, language):
    words = WORDS[language]
    group, users = world.friends(2, language)
    match = ph.begin(world, group, users, target=5)
    ph.play_crime(world, users)
    for command, empty in zip(COMMANDS, words["empty"], strict=True):
        assert empty in ask(world, users[0], command, group)
    ph.play_out(world, users)
    assert [phrase for phrase in words["reveal"] if phrase not in group.last.text] == []

    view = ph.view(world)
    (seat,) = view.winners
    winner, label = users[seat], world.table().seats[seat].label
    right = sum(crime.result.culprit_place == 0 for crime in view.crimes)
    stats = ask(world, winner, "/stats", group)
    assert all(phrase.format(right, len(view.crimes)) in stats for phrase in words["stats"])
    top = ask(world, winner, "/top", group)
    assert top.index(f"{label} · 1053") < top.index("947")
    history = ask(world, winner, "/history", group)
    assert match.code in history and f"🏆 {label} ({view.scores[seat]}" in history
    assert words["won"] in ask(world, winner, "/history")
    world.tap(winner, winner.last, data="achievements")
    assert "🍎" in winner.last.text and "🔒" in winner.last.text


def test_a_group_sees_only_its_own_matches_and_a_person_all_theirs(world):
    group, users, here, players = club(world)
    ended(here, players[::-1])
    elsewhere = ended(room(-77), players)
    for command in COMMANDS:
        text = ask(world, users[3], command, group)
        assert "Room 77" not in text and elsewhere.code not in text and "Apple" not in text
    assert "Won 0 of 1" in ask(world, users[3], "/stats", group)

    stats, top, history = (ask(world, users[3], command) for command in COMMANDS)
    assert "Won 1 of 2 (50%)" in stats and "Mello · Won 1 of 1" in stats and "Apple" in stats
    assert all("Room 77" in text and "Friends" in text for text in (top, history))


def test_the_buttons_answer_whoever_taps_and_take_no_other_name(world):
    group, users, here, players = club(world)
    ended(here, players)
    world.settle()
    menu = group.last
    for data, expected in [
        ("stats", "The record of Joon"),
        (f"stats:{players[3].pk}", "The record of Joon"),
        ("top", "This group's ranking"),
        ("history", "Theo (Mello)"),
    ]:
        world.tap(users[1], menu, data=data)
        assert expected in group.last.text
    assert "do not know" in world.tap(users[1], menu, data="history:-1").text


def test_history_turns_its_pages_in_place_and_marks_a_voided_result(world, settings):
    settings.SASIN_PUBLIC_URL = "https://sasin.example"
    group, users, here, players = club(world)
    matches = [ended(here, players) for _match in range(6)]
    standings.set_voided(matches[0], True)
    newest = ask(world, users[0], "/history", group)
    assert [match.code in newest for match in matches] == [False] + [True] * 5
    assert f"/replay/{matches[5].replay_key}/" in group.last.html
    messages = len(group.messages)

    world.tap(users[1], group.last, "Older")
    assert matches[0].code in group.last.text and "voided" in group.last.text
    Room.objects.update(public_replays=False)
    world.tap(users[1], group.last, "Newer")
    assert matches[5].code in group.last.text and "/replay/" not in group.last.html
    world.tap(users[1], group.last, data="history:999999999")
    assert "‹ Newer" in group.last.labels and len(group.messages) == messages
    assert "Won 5 of 5" in ask(world, users[3], "/stats", group)


def test_the_reveal_says_who_walked_out_and_why_a_match_is_unrated(world):
    group, users, here, players = club(world, 5)
    ended(here, players[:4], absences={3: "unreachable"})
    ended(here, players[:4], moderator=players[4])
    ended(here, [players[0], None, None, None])
    assert "Walk-outs: 1" in ask(world, users[3], "/stats", group)
    told = world.transcript(group)
    assert "Theo · 947 (−53) · walked out" in told
    assert "a person was the Shinigami" in told and "takes two people" in told


def test_the_ranking_drops_a_forgotten_player(world):
    group, users, here, players = club(world)
    for _match in range(3):
        ended(here, players)
    assert "🥇 Theo" in ask(world, users[0], "/top", group)
    forgetting.forget(players[3])
    top = ask(world, users[0], "/top", group)
    assert "🥇 Mina" in top and top.count("Won ") == 3
    assert "Theo" not in top + ask(world, users[0], "/history", group)


@pytest.mark.thorough
def test_twenty_long_and_hostile_names_fit_and_stay_text(world):
    group, users, here, players = club(world, 1)
    others = people(19)
    for player in others:
        player.name = f"<b>{player.pk}&".ljust(64, "가")
        player.save()
    roles = ["kira", "l", "near", "mello", *["x"] * 16]
    for _match in range(5):
        ended(here, players + others, [cast(roles), deal(3), note(3, "kill", 0), COLLECT])
    world.settle()
    assert "New achievements" in world.transcript(group)

    top = ask(world, users[0], "/top", group)
    assert top.count("<b>") == 3 + 10 and "Mina" in top.splitlines()[-1]
    assert " +13" in ask(world, users[0], "/history", group)


def test_every_achievement_has_words():
    assert set(all_achievements()) == {
        *career.Milestone,
        *deathnote.AchievementKey,
        *phantom.AchievementKey,
    }


def test_history_shows_no_rating_change_while_the_room_is_recounted(world, monkeypatch):
    _group, users, here, players = club(world)
    matches = [ended(here, players) for _match in range(3)]
    monkeypatch.setattr(standings, "BATCH", 5)
    standings.start_voiding(matches[0], True)
    assert "📈" not in ask(world, users[3], "/history", None)
    standings.rebuild(here)
    assert "1053 (+53)" in ask(world, users[3], "/history", None)
