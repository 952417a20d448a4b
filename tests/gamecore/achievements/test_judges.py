from collections import Counter

import pytest

from gamecore.achievements.base import Assessment, SeatHistory, SeatMove
from gamecore.achievements.phantom import AchievementKey
from gamecore.games import GAMES, rules_for
from gamecore.rules.base import Onlooker
from gamecore.rules.phantom import Stage, judge
from tests.support.standings import CAST, COLLECT, MELLO_WINS, cast, deal, note, random_moves


def judged(moves, seats, game="deathnote", *, own=True, guesses=None):
    """Each seat's marks, and the view."""
    rules = rules_for(game)
    state, made = rules.start(seats, {}), [[] for _seat in range(seats)]
    for move in moves:
        if (seat := rules.mover(state, move)) is not None:
            made[seat].append(SeatMove(rules.phase(state).number, move, own))
        state, _events = rules.apply(state, move)
    view = rules.view(state, Onlooker.ALL_SEEING)
    histories = [
        SeatHistory(seat, made[seat], (guesses or {}).get(seat, {})) for seat in range(seats)
    ]
    return [GAMES[game].judge(view, history) for history in histories], view


def turn(second, *notes):
    return [deal(second), *(note(*written) for written in notes), COLLECT]


KILLING_SPREE = [*turn(2, (0, "kill", 1)), *turn(3, (0, "kill", 2)), *turn(3, (0, "kill", 3))]
CAUGHT = turn(3, (0, "kill", 1), (2, "block", 0))


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (MELLO_WINS, {3: "own_medicine"}),
        ([cast(), *KILLING_SPREE], {0: "perfect_crime"}),
        ([cast(), *CAUGHT, *KILLING_SPREE], {2: "bodyguard"}),
        ([cast(), *CAUGHT, *turn(3, (2, "arrest", 0))], {2: "checkmate bodyguard"}),
    ],
)
def test_death_notes_achievements(moves, expected):
    marks, _view = judged(moves, 4)
    earned = {
        seat: " ".join(mark.achievements) for seat, mark in enumerate(marks) if mark.achievements
    }
    assert {seat: keys.replace("deathnote.", "") for seat, keys in earned.items()} == expected


def test_a_suspicion_counts_only_from_somebody_who_was_not_told():
    first = turn(1, (0, "kill", 3), (3, "suspect", 1), (4, "suspect", 0), (5, "suspect", 0))
    second = turn(1, (2, "arrest", 0), (5, "suspect", 1))
    marks, _view = judged([cast([*CAST, "misa", "x"]), *first, *second], 6)
    assert [list(mark.suspicions) for mark in marks] == [[], [], [], [False], [], [True, False]]


def test_guesses_are_marked_unless_their_maker_knew():
    turns = [*turn(5, (0, "kill", 4), (5, "kill", 6)), *KILLING_SPREE]
    guesses = {4: {2: 0, 3: 0}, 6: {2: 0, 3: 0}, 1: {3: 0, 4: 3}, 2: {4: 0}}
    marks, _view = judged([cast([*CAST, "misa", "x", "x"]), *turns], 7, guesses=guesses)
    assert marks[4] == Assessment([], [], [])
    assert marks[6] == Assessment([], [True, True], ["deathnote.seance"])
    assert marks[1] == Assessment([], [True, False], [])
    assert marks[2] == Assessment([], [True], [])


@pytest.mark.parametrize(
    ("game", "moves"), [("deathnote", MELLO_WINS), ("phantom", random_moves("phantom", 4, 0))]
)
def test_a_computers_moves_earn_nothing(game, moves):
    marks, _view = judged(moves, 4, game, own=False)
    assert not any(mark.suspicions or mark.achievements for mark in marks)


def clairvoyant(state):
    """Seat 0 finds every culprit."""
    view = rules_for("phantom").view(state, Onlooker.ALL_SEEING)
    if view.stage is not Stage.GUESS or view.waiting != (0,):
        return None
    places = {suspect.card: suspect.on for suspect in view.table.suspects}
    culprit = judge(suspect.card for suspect in view.table.suspects).culprit
    return {"do": "guess", "seat": 0, "on": places[culprit]}


def test_phantoms_marks_agree_with_the_table():
    seen = Counter()
    for seed in range(18):
        seats = 2 + seed % 3
        moves = random_moves("phantom", seats, seed, *([clairvoyant] if seed < 3 else []))
        marks, view = judged(moves, seats, "phantom")
        for seat, mark in enumerate(marks):
            picked = [
                next(suspect for suspect in crime.suspects if seat in suspect.magnifiers).card
                == crime.result.verdict.culprit
                for crime in view.crimes
            ]
            lured = [
                len(set(suspect.magnifiers) - {seat})
                for crime in view.crimes
                for suspect in crime.suspects
                if (suspect.seat, suspect.card) == (seat, 1)
            ]
            gaps = [max(crime.scores_before) - crime.scores_before[seat] for crime in view.crimes]
            assert mark.suspicions == picked
            assert (AchievementKey.FLAWLESS in mark.achievements) == (
                all(picked) and len(picked) >= 3
            )
            assert (AchievementKey.MASQUERADE in mark.achievements) == any(
                count >= 2 for count in lured
            )
            assert (AchievementKey.COMEBACK in mark.achievements) == (
                seat in view.winners and max(gaps) >= 4
            )
            seen.update(mark.achievements)
    assert set(seen) == set(AchievementKey)
