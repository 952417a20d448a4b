"""Each check passes a sound match, and names the one thing that is then made wrong with it."""

from dataclasses import replace

import pytest

from gamecore.records import make_record, replay
from telegrambot.emulator import Call, Tap
from tools.drill.checks import judge
from tools.drill.evidence import (
    Drawing,
    Entry,
    Evidence,
    Press,
    StoredMatch,
    StoredMove,
    accepted_by_chat,
)
from tools.drill.unreadable import MARK

CODE, GROUP = "BCDFGH", -100
KIRA, L, NEAR, MELLO = PEOPLE = (10, 11, 12, 13)
CHARACTERS = ("Kira", "L", "Near", "Mello")
DEAL = {"do": "deal", "second_note": 1}
COLLECT = {"do": "collect"}


def sent(chat, text, button=None, status=200, **params):
    keyboard = {"inline_keyboard": [[{"text": "", "callback_data": button}]]}
    return Call(0, "sendMessage", chat, {"text": text, "reply_markup": keyboard, **params}, status)


def note(person, turn, character):
    text = f"{CODE} <tg-spoiler>You are <b>{character}</b>.</tg-spoiler>"
    return sent(person, text, f"g:{CODE}:{turn}:blank", protect_content=True)


def press(person, data, time, answer="Written.", *, alert=False, edits=0):
    return Press(person, data, 0, (1, edits), Tap("", time, answer, alert))


def stored(game, options, people, moves):
    """`moves` are (phase, seat, source, data, time)."""
    played = replay(make_record(game, options, map(str, people), [move[3] for move in moves]))
    outcome = played.rules.outcome(played.state)
    return StoredMatch(
        *(CODE, game, GROUP, "ended", options, played.rules.dump(played.state)),
        *(outcome.ending if outcome else "", len(people), dict(enumerate(people))),
        moves=[StoredMove(number, *move) for number, move in enumerate(moves, 1)],
    )


@pytest.fixture
def evidence():
    """Two turns of passes: the first is collected on Ready, and the second at its deadline."""
    moves = [(0, None, "chance", {"do": "cast", "roles": ["kira", "l", "near", "mello"]}, 0)]
    presses = {person: [press(person, f"ready:{CODE}:1:1", 2, "Ready")] for person in PEOPLE}
    calls = [sent(GROUP, "It is over.", f"rematch:{CODE}")]
    for turn, opened, closed in ((1, 0, 3), (2, 3, 19)):
        moves.append((turn - 1, None, "chance", DEAL, opened))
        for seat, person in enumerate(PEOPLE):
            calls.append(note(person, turn, CHARACTERS[seat]))
            presses[person].append(press(person, f"g:{CODE}:{turn}:blank", opened + 1))
            moves.append((turn, seat, "person", {"do": "blank", "seat": seat}, opened + 1))
        moves.append((turn, None, "host", COLLECT, closed))
    match = stored("deathnote", {"max_turns": 2}, PEOPLE, moves)
    return Evidence([GROUP], [match], presses, set(), accepted_by_chat(calls), [], [])


def failed(evidence):
    return [verdict.claim for verdict in judge(evidence) if verdict.problems]


def test_a_sound_match_passes_with_everything_examined(evidence):
    assert failed(evidence) == []
    assert [verdict.examined for verdict in judge(evidence)] == [
        1,
        8,
        8,
        0,
        2,
        1,
        8,
        9,
        0,
        0,
        0,
        8,
        0,
    ]


@pytest.mark.parametrize("status", ["lobby", "running", "abandoned"])
def test_a_match_that_did_not_end(evidence, status):
    evidence.matches[0].status = status
    assert failed(evidence) == ["every match ended"]


def test_a_match_that_was_never_opened(evidence):
    evidence.groups.append(-200)
    assert failed(evidence) == ["every match ended"]


def test_a_result_that_never_came(evidence):
    del evidence.calls[GROUP]
    assert failed(evidence) == ["every match ended"]


@pytest.mark.parametrize(
    ("answer", "alert", "lost"),
    [("Written.", False, True), ("", False, False), ("No.", True, False)],
)
def test_a_missing_move_is_lost_only_if_it_was_confirmed(evidence, answer, alert, lost):
    evidence.presses[KIRA].append(press(KIRA, f"g:{CODE}:1:name:2:0", 2, answer, alert=alert))
    assert failed(evidence) == ["no confirmed move was lost"] * lost


def test_an_update_that_was_confirmed_and_not_stored(evidence):
    evidence.lost_updates.append(7)
    assert failed(evidence) == ["no confirmed move was lost"]


def test_a_move_that_is_stored_more_often_than_it_was_tapped(evidence):
    moves = evidence.matches[0].moves
    moves.insert(2, moves[2])
    moves[:] = [replace(move, number=number) for number, move in enumerate(moves, 1)]
    assert failed(evidence) == ["no move was applied twice"]


def test_a_collection_that_falls_on_the_next_turn(evidence):
    moves = evidence.matches[0].moves
    moves[-1] = replace(moves[-1], time=5)
    assert failed(evidence) == ["no turn was collected twice"]


def test_two_collections_under_one_turn(evidence):
    moves = evidence.matches[0].moves
    moves[-1] = replace(moves[-1], phase=1)
    assert failed(evidence) == ["no turn was collected twice"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda match: match.moves.pop(),
        lambda match: match.moves.append(replace(match.moves[1], number=len(match.moves) + 1)),
        lambda match: match.moves.append(replace(match.moves.pop(), number=99)),
        lambda match: setattr(match, "ending", "other"),
    ],
)
def test_a_match_that_differs_from_its_replay(evidence, spoil):
    spoil(evidence.matches[0])
    assert failed(evidence) == ["every match equals its replay"]


def test_a_note_is_owed_unless_a_computer_player_has_the_seat(evidence):
    evidence.calls[NEAR].pop()
    assert failed(evidence) == ["every player got every note"]
    evidence.matches[0].timeline.append(Entry("taken_over", 2, 1, 3))
    assert failed(evidence) == []


def test_a_send_that_telegram_refused_reached_nobody():
    assert accepted_by_chat([sent(KIRA, "A note", status=502)]) == {}


@pytest.mark.parametrize(
    "leak",
    [
        note(GROUP, 1, "Kira"),
        note(L, 1, "Kira"),
        sent(GROUP, "You are <b>Near</b>."),
        sent(GROUP, "Nothing is written yet.", protect_content=True),
        sent(L, "ZZZZZZ You are <b>L</b>."),
    ],
)
def test_a_secret_in_the_wrong_chat(evidence, leak):
    evidence.calls[leak.chat_id].append(leak)
    assert failed(evidence) == ["no secret went to the wrong chat"]


@pytest.mark.parametrize(("card", "leaked"), [(3, False), (7, True)])
def test_a_phantom_hand_may_show_only_its_own_cards(card, leaked):
    deal = {"do": "deal", "hands": [[10, 1, 3], [7, 1, 8], [9, 6, 4]], "centre": [2, 5]}
    moves = [(0, None, "chance", move, 0) for move in ({"do": "lead", "investigator": 0}, deal)]
    match = stored("phantom", {}, PEOPLE[:3], moves)
    (phase,) = match.openings
    hand = sent(KIRA, f"{CODE} <b>A</b>: {card} Somebody", f"g:{CODE}:{phase}:discard:0")
    evidence = Evidence([], [match], {}, set(), {KIRA: [hand]}, [], [])
    assert ("no secret went to the wrong chat" in failed(evidence)) is leaked


@pytest.mark.parametrize(
    ("taps", "idled", "lost"),
    [
        ([], False, True),
        ([], True, False),
        ([(4, 0), (12, 0)], False, True),
        ([(4, 0), (18, 1)], False, False),
    ],
)
def test_a_missed_turn_is_ours_if_the_player_was_left_waiting(evidence, taps, idled, lost):
    evidence.matches[0].timeline.append(Entry("missed", 3, 2, 19))
    evidence.presses[MELLO][-1:] = [
        press(MELLO, f"g:{CODE}:2:suspect", time, "", edits=edits) for time, edits in taps
    ]
    evidence.idled = {(MELLO, 2)} if idled else set()
    assert ("nobody lost a turn to a fault" in failed(evidence)) is lost


@pytest.mark.parametrize(("tapped", "lost"), [(3, False), (0, True)])
def test_a_move_on_the_live_table_is_checked_as_one_in_the_chat(evidence, tapped, lost):
    """Mello cannot name themselves, so the page makes that a pass, which is what is stored."""
    evidence.presses[MELLO].append(press(MELLO, f"write:{CODE}:1:0:{tapped}", 2))
    assert failed(evidence) == ["no confirmed move was lost"] * lost


@pytest.mark.parametrize("times", [1, 2])
def test_a_double_tap_that_worked_twice(evidence, times):
    evidence.presses[L].append(replace(evidence.presses[L][0], second_half=True))
    evidence.matches[0].timeline += [Entry("ready", 1, 1, 2)] * times
    assert failed(evidence) == ["no double tap did anything twice"] * (times - 1)


@pytest.mark.parametrize(("told", "leaked"), [("Near", False), ("Kira", True)])
def test_a_page_may_bring_the_note_and_shows_only_its_own(evidence, told, leaked):
    evidence.calls[NEAR].pop()
    evidence.drawings[NEAR] = [Drawing(2, frozenset({told}))]
    assert failed(evidence) == ["no page showed another's secret"] * leaked


@pytest.mark.parametrize(("set_aside", "sound"), [([7], True), ([], False), ([7, 7], False)])
def test_an_unreadable_update_is_set_aside_once(evidence, set_aside, sound):
    evidence.unreadable, evidence.set_aside = [7], set_aside
    assert failed(evidence) == ["every unreadable update was set aside"] * (not sound)


@pytest.mark.parametrize("line", [MARK, "You are <b>Kira</b>."])
def test_a_secret_in_a_log(evidence, line):
    evidence.logs = {"web-0": "The process is ready", "sender-0": line}
    assert failed(evidence) == ["no log holds a secret"]
