"""What holds in every match, checked on seeded random ones."""

import json

import pytest

from gamecore.rules.base import IllegalMove, Onlooker
from gamecore.rules.deathnote import RULES, Action, Paper, move_for
from tests.gamecore.rules.deathnote.tables import open_turns, random_match


def test_there_are_always_exactly_two_death_notes():
    for state in open_turns(range(80)):
        view = RULES.view(state, Onlooker.ALL_SEEING)
        papers = {seat: view.dossiers[seat].page(view.turn).paper for seat in view.in_play}
        assert sum(paper is not Paper.ORDINARY for paper in papers.values()) == 2
        assert (papers[state.kira] is Paper.ORDINARY) == (Paper.BORROWED in papers.values())


def test_every_match_ends_and_its_replay_equals_it():
    endings = set()
    for seed in range(80):
        *steps, (end, _) = random_match(seed)
        replayed = steps[0][0]
        for _, move in steps:
            replayed, _ = RULES.apply(replayed, json.loads(json.dumps(move)))
        assert replayed == end == RULES.load(RULES.dump(end))
        assert RULES.outcome(end).length <= end.options.max_turns
        assert RULES.draw(end) is None
        assert RULES.phase(end).actors == ()
        endings.add(RULES.outcome(end).ending)
    assert endings == {"kira_arrested", "kira_killed", "kira_wins", "turn_limit"}


def test_the_legal_moves_are_exactly_those_accepted():
    for state in open_turns(range(10)):
        for seat in range(min(state.seats, 8)):
            legal = RULES.legal_moves(state, seat)
            for action in Action:
                for target in (None, *range(state.seats)):
                    move = move_for(seat, action, target)
                    assert RULES.mover(state, move) == seat
                    if move in legal:
                        RULES.apply(state, move)
                    else:
                        with pytest.raises(IllegalMove):
                            RULES.apply(state, move)
