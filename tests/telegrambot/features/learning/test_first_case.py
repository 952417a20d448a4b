"""The guided first case of each game, played by its buttons."""

import time
from datetime import UTC

import pytest

from gamecore.ai.base import Topic
from gamecore.ai.deathnote.first_case import KIRA, MELLO
from gamecore.games import GAMES
from gamecore.models import Match, Result
from gamecore.queries.activity import activity
from gamecore.queries.claims import claims_of
from telegrambot.games.registry import FIRST_CASES
from tests.support.first_case import TAPS, assert_solved, button_for, follow, start, wait_for
from tests.support.marks import thorough

each_game = pytest.mark.parametrize("game", list(TAPS))
each_language = pytest.mark.parametrize("language", ["en", "ko"])
DEATH_NOTE = TAPS["deathnote"]


def test_a_game_has_both_halves_of_a_first_case_or_neither(example_game):
    assert {key for key, game in GAMES.items() if game.script} == set(FIRST_CASES) == set(TAPS)
    assert set(GAMES) > set(FIRST_CASES)


@each_game
@each_language
def test_a_newcomer_is_led_from_start_to_a_win_and_told_what_to_do_next(world, game, language):
    world.keep_pauses()
    world.enforce_limits()
    began = time.time()
    user = start(world, game, language)
    for tap in TAPS[game]:
        wait_for(world, user, tap)
        assert "👣" in user.last.text or tap[0] in ("topic", "whom")
        follow(world, user, [tap])
        world.advance(2)
    assert_solved(world, user)

    assert time.time() - began < 60  # All the waiting, on the test's own clock.
    (other,) = set(TAPS) - {game}
    practice, case, invitation = user.last.buttons
    assert (practice.callback_data, case.callback_data) == (f"practice:{game}:", f"case:{other}:")
    assert "startgroup" in invitation.url
    assert not Result.objects.exists() and not activity(None, 2, UTC).matches

    world.tap(user, user.last, practice)
    world.advance(5)
    assert world.match().status == "running" and not world.match().guided


@each_game
@pytest.mark.parametrize("language", ["en", thorough("ko")])
def test_every_wrong_move_is_turned_down_with_advice_and_changes_nothing(world, game, language):
    user = start(world, game, language)
    advice = set()
    for tap in TAPS[game]:
        right = wait_for(world, user, tap)
        world.advance(10)
        for button in user.last.buttons:
            data = button.callback_data or ""
            if not data.startswith("g:") or button == right or "switch" in data:
                continue
            before = world.match().state
            answer = world.tap(user, user.last, button)
            assert world.match().state == before
            if answer.alert:  # Only such a pop-up stays until it has been read.
                advice.add(answer.text)
        follow(world, user, [tap])
    assert_solved(world, user)
    objections = [text for text in advice if text.startswith(("🍎", "🎩"))]
    assert len(objections) == {"deathnote": 3, "phantom": 4}[game]


@pytest.mark.parametrize("topic", list(Topic))
@pytest.mark.parametrize("target", [thorough(1), MELLO, KIRA, thorough(4)])
def test_whatever_is_said_to_whomever_mello_gives_himself_away_once(world, topic, target):
    user = start(world, "deathnote")
    follow(world, user, [("ask", ""), ("topic", topic), ("whom", ":0"), ("whom", f":{target}")])
    wait_for(world, user, DEATH_NOTE[3])
    world.advance(600)
    said = [(claim.speaker, claim.topic, claim.value) for claim in claims_of(world.match())]
    assert said[-1] == (MELLO, Topic.CHARACTER, "mello")
    assert len(said) == (1 if (target, topic) == (MELLO, Topic.CHARACTER) else 2)
    follow(world, user, DEATH_NOTE[3:])
    assert_solved(world, user)


def test_more_questions_are_answered_and_the_note_comes_back_under_them(world):
    user = start(world, "deathnote")
    follow(world, user, DEATH_NOTE[:5])
    world.say(user, "/ask")
    follow(world, user, [("topic", "held"), ("whom", f":{KIRA}"), *DEATH_NOTE[5:]])
    assert claims_of(world.match())[-1].topic is Topic.HELD
    assert_solved(world, user)


def an_hour_away(world, user):
    before = len(user.bot_messages)
    world.advance(3600)
    assert len(user.bot_messages) <= before + 2  # What was on its way, and no reminder.


def a_restart(world, user):
    world.restart(down_for=5)


def hurrying(world, user):
    for command in ("/collect", "/pause", "/extend"):
        world.say(user, command)
        assert "has no clock" in user.last.text
    world.advance(600)


def nearly_leaving(world, user):
    world.say(user, "/leave")
    world.tap(user, user, "No, stay")


def starting_and_going_on(world, user):
    world.say(user, "/start")
    world.tap(user, user, "First case: Death Note")
    world.tap(user, user, "Go on")


@each_game
@pytest.mark.parametrize(
    "mishap",
    [an_hour_away, a_restart, hurrying, thorough(nearly_leaving), starting_and_going_on],
)
def test_the_case_goes_on_after_a_mishap_at_every_step(world, game, mishap):
    user = start(world, game)
    for tap in TAPS[game]:
        if tap[0] not in ("topic", "whom"):
            mishap(world, user)
            if tap[1].endswith(f"name:{KIRA}:1"):  # A note that is sent anew has its switch off.
                world.say(user, "/me")
                follow(world, user, [("g", "switch:1")])
            elif mishap is hurrying:
                world.say(user, "/me")
        follow(world, user, [tap])
    assert_solved(world, user)
    assert Match.objects.count() == 1


@each_game
def test_every_earlier_button_can_be_tapped_again_at_every_step(world, game):
    user = start(world, game)
    earlier = []
    for tap in TAPS[game]:
        button = wait_for(world, user, tap)
        if tap[0] not in ("ask", "topic", "whom"):
            earlier.append(button.callback_data)
        follow(world, user, [tap])
        for data in earlier:
            world.tap(user, user.last, data=data)
    assert_solved(world, user)


def test_ready_with_nothing_written_does_not_end_the_turn(world):
    user = start(world, "deathnote")
    follow(world, user, [*DEATH_NOTE[:3], ("ready", "1:1"), *DEATH_NOTE[3:5], ("ready", "2:1")])
    world.advance(600)
    follow(world, user, DEATH_NOTE[5:])
    assert_solved(world, user)


@each_game
@pytest.mark.parametrize("way", ["/leave", "/abort", "a day away"])
def test_a_case_that_is_given_up_can_be_started_again(world, game, way):
    user = start(world, game)
    follow(world, user, TAPS[game][:1])
    if way == "a day away":
        world.advance(86400 + 60)
    else:
        world.say(user, way)
    if way == "/leave":
        world.tap(user, user, "Yes")
    assert world.match().status == "abandoned"
    assert not user.find("Questioning")
    world.tap(user, user, "Start again")
    follow(world, user, TAPS[game])
    assert_solved(world, user)


def test_one_case_leads_to_the_other_and_a_solved_one_is_not_offered_again(world):
    user = start(world, "phantom")
    follow(world, user, [*TAPS["phantom"], ("case", "deathnote:"), *DEATH_NOTE])
    assert_solved(world, user)
    assert not [label for label in user.last.labels if "First case" in label]


@pytest.mark.parametrize("command", ["/start", "/practice", "/help", "/start practice_"])
def test_the_cases_can_be_found_later(world, command, example_game):
    user = world.person("Mina")
    world.say(user, command)
    offered = [b.callback_data for b in user.last.buttons if "First case" in b.text]
    assert offered == ["case:deathnote:", "case:phantom:"]
    assert "not know" in world.tap(user, user.last, data="case:lone:").text


def test_a_join_link_seats_a_newcomer_and_then_offers_the_case(world):
    group, (host,) = world.friends(1)
    match = world.lobby(group, [host], "/new phantom")
    nari = world.person("Nari", started=False)
    group.add(nari)
    nari.start(f"join_{match.code}")
    world.settle()
    assert world.table(match.code).labels == ["Mina", "Nari"]
    assert len(nari.bot_messages) == 1 and button_for(nari.last, ("case", "phantom:"))

    follow(world, nari, [("case", "phantom:"), *TAPS["phantom"]])
    assert_solved(world, nari)
    world.tap(host, group, "Begin")
    assert world.table(match.code).labels == ["Mina", "Nari"]
    assert not nari.find("while you wait")

    world.lobby(group, [host], "/new phantom 1d")
    world.say(nari, f"/start join_{world.match().code}")
    assert "You have a seat" in nari.last.text and "New to" not in nari.last.text


def test_death_notes_case_can_be_played_at_the_live_table(world, tables):
    user = start(world, "deathnote")
    page, code = tables.open(user), world.match().code
    assert "Question somebody first" in page.press("Pass").json()["text"]
    follow(world, user, DEATH_NOTE[:3])
    world.advance(10)
    assert "Claims to be Mello" in page.text
    for tap in (f"g:{code}:1:name:{MELLO}:0", f"ready:{code}:1:1", f"g:{code}:2:name:{KIRA}:1"):
        assert page.post(tap).status_code == 200
    page.post(f"ready:{code}:2:1")
    assert_solved(world, user)
    assert "Kira" in page.text


def test_the_phantoms_case_can_be_played_at_the_live_table(world, tables):
    user = start(world, "phantom")
    page = tables.open(user)
    for _step in TAPS["phantom"]:
        world.advance(20)
        moves = [data for data in page.buttons if data.startswith(("move:", "g:"))]
        made = world.match().move_count
        assert any(page.post(data) and world.match().move_count > made for data in moves)
    assert_solved(world, user)
    assert "Mina" in page.text
