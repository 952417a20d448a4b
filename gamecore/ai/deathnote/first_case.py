"""Mello boasts, L traces him, Kira kills him, and L arrests Kira."""

from collections.abc import Sequence

from gamecore.ai.base import Claim, Topic, Value
from gamecore.ai.script import LEARNER, Script
from gamecore.rules.base import Move
from gamecore.rules.deathnote import Action, View, move_for

MISA, MELLO, KIRA, NEAR = 1, 2, 3, 4

# By turn. Kira goes for L in the second, so that the arrest comes just in time.
_NOTES: Sequence[dict[int, tuple[Action, int]]] = (
    {
        MISA: (Action.SUSPECT, NEAR),
        MELLO: (Action.SUSPECT, KIRA),
        KIRA: (Action.KILL, MELLO),
        NEAR: (Action.BLOCK, MISA),
    },
    {MISA: (Action.SUSPECT, NEAR), KIRA: (Action.KILL, LEARNER), NEAR: (Action.BLOCK, KIRA)},
)
_ANSWERS: dict[Topic, dict[int, Value]] = {
    Topic.CHARACTER: {MISA: "l", MELLO: "mello", KIRA: "near", NEAR: None},
    Topic.SUSPECT: {MISA: NEAR, MELLO: KIRA, KIRA: MISA, NEAR: MISA},
    Topic.HELD: {MISA: False, MELLO: False, KIRA: False, NEAR: True},
}


def mello_has_boasted(claims: Sequence[Claim]) -> bool:
    return any(claim.speaker == MELLO and claim.topic is Topic.CHARACTER for claim in claims)


class DeathNoteScript(Script):
    seats = 5
    options = {}
    draws = (
        {"do": "cast", "roles": ["l", "misa", "mello", "kira", "near"]},
        {"do": "deal", "second_note": NEAR},
        {"do": "deal", "second_note": NEAR},
    )

    def move(self, view: View) -> Move:
        assert view.me is not None
        return move_for(view.me.seat, *_NOTES[view.turn - 1][view.me.seat])

    def objection(self, view: View, claims: Sequence[Claim], move: Move) -> str | None:
        if not mello_has_boasted(claims):
            return "question_first"
        if view.turn == 1:
            return None if move == move_for(LEARNER, Action.TRACE, MELLO) else "trace_mello"
        if move == move_for(LEARNER, Action.ARREST, KIRA):
            return None
        return "arrest_the_writer" if move["do"] == Action.ARREST else "switch_to_arrest"

    def answer(self, view: View, topic: Topic) -> Value:
        assert view.me is not None
        return _ANSWERS[topic][view.me.seat]

    def outburst(self, claims: Sequence[Claim]) -> tuple[int, Topic, Value] | None:
        return None if mello_has_boasted(claims) else (MELLO, Topic.CHARACTER, "mello")
