"""The reasons that computer players give aloud."""

import pytest

from gamecore.ai.base import Claim, Reason, Speech, Topic
from gamecore.ai.deathnote.reasons import Ground, reasons
from gamecore.rules.base import Onlooker
from tests.gamecore.ai.deathnote.test_accusing import confining
from tests.gamecore.rules.deathnote.tables import BURNED, KIRA, MELLO, MISA, NEAR, L, Table, X


def given(table, about, speech=Speech.ACCUSE, claims=(), speaker=L):
    found = reasons(table.view(Onlooker.GROUP), claims, speaker, speech, about)
    return [reason for reason in found if reason.ground != Ground.HUNCH]


def said(speaker, topic, value, turn=1):
    return Claim(turn, speaker, Topic(topic), value)


def open_turn(confinement=True):
    return Table(confinement=confinement).deal(X)


def test_with_nothing_to_go_on_there_is_only_a_hunch():
    view = open_turn().view(Onlooker.GROUP)
    assert list(reasons(view, (), L, Speech.ACCUSE, KIRA)) == [Reason(Ground.HUNCH)]
    assert list(reasons(view, (), L, Speech.VOUCH, KIRA)) == []
    assert list(reasons(view, (), L, Speech.DENY, KIRA)) == []


@pytest.mark.parametrize(
    ("claims", "expected"),
    [
        ([(KIRA, "character", "near"), (KIRA, "character", "misa")], [(Ground.CHANGED_STORY,)]),
        ([(KIRA, "character", "near"), (KIRA, "character", "near")], []),
        ([(KIRA, "character", "near"), (KIRA, "character", None)], [(Ground.DECLINED,)]),
        ([(KIRA, "character", "near"), (NEAR, "character", "near")], [(Ground.RIVAL_CLAIM, NEAR)]),
        ([(KIRA, "character", "x"), (NEAR, "character", "x")], []),
        ([(NEAR, "character", "l"), (MISA, "held", True)], []),
        ([(KIRA, "held", True)], [(Ground.ADMITTED_A_NOTE,)]),
        ([(KIRA, "held", False)], []),
        ([(KIRA, "suspect", L)], [(Ground.ACCUSED_ME,)]),
        ([(KIRA, "vouch", L), (MISA, "vouch", KIRA)], []),
        ([(MISA, "accuse", KIRA)], [(Ground.OTHERS_AGREE, MISA)]),
        ([(KIRA, "accuse", seat) for seat in (NEAR, MISA, NEAR)], []),
        ([(KIRA, "accuse", seat) for seat in (NEAR, MISA, X)], [(Ground.MANY_TARGETS,)]),
    ],
)
def test_what_was_said_against_a_player(claims, expected):
    found = given(open_turn(confinement=False), KIRA, claims=[said(*claim) for claim in claims])
    assert found == [Reason(*reason) for reason in expected]


def test_what_was_said_for_a_player():
    claims = [said(NEAR, "vouch", L), said(MISA, "vouch", NEAR)]
    claims += [said(NEAR, "accuse", X), said(L, "suspect", X)]
    assert given(open_turn(), NEAR, Speech.VOUCH, claims) == [
        Reason(Ground.VOUCHED_FOR_ME),
        Reason(Ground.VOUCHED_FOR, MISA),
        Reason(Ground.SAME_SUSPECT, X),
    ]
    assert given(open_turn(), MELLO, Speech.DENY, claims) == [
        Reason(Ground.I_WAS_VOUCHED_FOR, NEAR)
    ]


def test_a_death_tells_on_whom_the_victim_accused_and_on_who_accused_the_victim():
    table = Table(confinement=True)
    table.turn(BURNED, (KIRA, "kill", X))
    claims = [said(X, "accuse", MELLO), said(MISA, "accuse", X), said(L, "accuse", NEAR)]
    table.deal(BURNED)
    assert given(table, MELLO, claims=claims) == [Reason(Ground.ACCUSER_DIED, X)]
    assert given(table, MISA, claims=claims) == [Reason(Ground.ACCUSED_VICTIM, X)]
    assert given(table, NEAR, claims=claims) == [Reason(Ground.SAME_AS_BEFORE)]


@pytest.mark.parametrize("killing", [False, True])
def test_a_confinement_counts_once_it_is_over(killing):
    table = confining(MELLO).deal(BURNED, *([(KIRA, "kill", X)] if killing else []))
    assert Reason(Ground.KILLING_STOPPED) not in given(table, MELLO)
    table.collect()
    table.deal(BURNED)
    assert (Reason(Ground.KILLING_STOPPED) in given(table, MELLO)) != killing
    assert (Reason(Ground.KILLING_WENT_ON) in given(table, MELLO, Speech.VOUCH)) == killing
    defence = given(table, NEAR, Speech.DENY, speaker=MELLO)
    assert (Reason(Ground.I_WAS_CONFINED) in defence) == killing
