from random import Random

import pytest

from gamecore.ai.base import Claim, Level, Topic
from gamecore.ai.deathnote.talk import answer, remark
from gamecore.rules.deathnote import RULES
from tests.gamecore.rules.deathnote.tables import KIRA, MELLO, MISA, L, Table, X, open_turns

QUESTIONS = (Topic.CHARACTER, Topic.SUSPECT, Topic.HELD)
both_levels = pytest.mark.parametrize("level", [Level.EASY, Level.HARD])


def answers(view, topic, level, claims=()):
    return [answer(view, topic, claims, level, Random(seed)) for seed in range(80)]


@pytest.mark.parametrize("level", Level)
def test_all_talk_is_well_formed(level):
    generator = Random(1)
    for state in open_turns(range(8)):
        claims, turn = [], len(state.turns)
        for seat in state.in_play[:5]:
            view, others = RULES.view(state, seat), set(state.in_play) - {seat}
            said = {topic: answer(view, topic, claims, level, generator) for topic in QUESTIONS}
            assert said[Topic.CHARACTER] in {None, *view.cast} - {"kira"}
            assert said[Topic.SUSPECT] in {None, *others}
            assert said[Topic.HELD] is None or type(said[Topic.HELD]) is bool
            topic, target = remark(view, claims, level, generator)
            assert topic in (Topic.ACCUSE, Topic.VOUCH)
            assert target in others
            claims += [Claim(turn, seat, *claim) for claim in (*said.items(), (topic, target))]


@pytest.mark.secrecy
@both_levels
def test_declining_and_the_kind_of_remark_are_the_same_for_every_character(level):
    table = Table()
    table.turn(MISA, (KIRA, "kill", X), (L, "trace", X))
    table.deal(MELLO)
    manners = {
        (
            tuple(said is None for topic in QUESTIONS for said in answers(view, topic, level)),
            tuple(remark(view, (), level, Random(seed))[0] for seed in range(40)),
        )
        for view in map(table.view, table.state.in_play)
    }
    ((declined, kinds),) = manners
    assert (set(declined), set(kinds)) == ({True, False}, {Topic.ACCUSE, Topic.VOUCH})


@both_levels
def test_any_character_may_make_any_claim(level):
    table = Table(["kira", "l", "near", "mello"]).deal(L)
    for seat in range(4):
        assert set(answers(table.view(seat), Topic.CHARACTER, level)) == {
            None,
            "l",
            "near",
            "mello",
        }
    assert set(answers(table.view(KIRA), Topic.HELD, level)) == {None, True, False}


@both_levels
@pytest.mark.parametrize(
    ("topic", "value"), [(Topic.CHARACTER, "x"), (Topic.HELD, True), (Topic.HELD, False)]
)
def test_a_player_sticks_to_its_story(level, topic, value):
    view = Table().deal(MISA).view(KIRA)
    assert set(answers(view, topic, level, [Claim(1, KIRA, topic, value)])) == {None, value}


@both_levels
def test_a_story_changes_when_the_group_has_seen_it_disproved(level):
    table = Table()
    table.turn(MISA, (MISA, "kill", X), (L, "trace", X))
    table.turn(MELLO, (L, "arrest", MISA))
    table.deal(MELLO)
    claims = [Claim(1, KIRA, Topic.CHARACTER, "l"), Claim(1, L, Topic.CHARACTER, "x")]
    assert "l" not in answers(table.view(KIRA), Topic.CHARACTER, level, claims)
    assert set(answers(table.view(L), Topic.CHARACTER, level, claims)) == {None, "l"}


@both_levels
def test_misa_never_points_at_kira_and_l_tends_to_follow_his_evidence(level):
    table = Table()
    table.turn(MISA, (KIRA, "kill", X), (L, "trace", X))
    table.deal(MELLO)
    assert KIRA not in answers(table.view(MISA), Topic.SUSPECT, level)
    named = answers(table.view(L), Topic.SUSPECT, level)
    assert max(named, key=named.count) == KIRA


@both_levels
def test_nobody_accuses_whom_they_vouched_for_without_new_evidence(level):
    view = Table().deal(MISA).view(X)
    assert L not in answers(view, Topic.SUSPECT, level, [Claim(1, X, Topic.VOUCH, L)])
