"""What may be written on a note. It rests only on what the writer knows."""

from collections.abc import Sequence
from typing import NamedTuple

from gamecore.rules.deathnote.cast import INVESTIGATORS, Character
from gamecore.rules.deathnote.options import Options
from gamecore.rules.deathnote.refusals import Refusal
from gamecore.rules.deathnote.state import Action, Paper, State

_POWERS = {
    Character.L: (Action.ARREST, Action.TRACE),
    Character.NEAR: (Action.ARREST, Action.BLOCK),
    Character.MIKAMI: (Action.KILL, Action.BORROW),
}
_COMMON_POWERS = (Action.KILL, Action.SUSPECT)


class Hand(NamedTuple):
    seat: int
    character: Character
    paper: Paper
    asleep: bool
    proofs: Sequence[int]
    """A seat for each piece of evidence held against it."""
    proofs_needed: int
    in_play: tuple[int, ...]
    confined: bool = False

    @property
    def powers(self) -> tuple[Action, ...]:
        return _POWERS.get(self.character, _COMMON_POWERS)

    def actions(self) -> dict[Action, tuple[int, ...]]:
        """The legal actions with their targets. The blank comes last, and has none."""
        found = {}
        for action in self.powers:
            if not self.against_action(action):
                targets = [seat for seat in self.in_play if not self.against_target(action, seat)]
                if targets:
                    found[action] = tuple(targets)
        return {**found, Action.BLANK: ()}

    def against_action(self, action: Action) -> Refusal | None:
        if action not in self.powers:
            return Refusal.NOT_YOUR_POWER
        if action is Action.KILL and self.confined:
            return Refusal.CONFINED
        if action is Action.KILL and self.paper is Paper.ORDINARY:
            return Refusal.NO_DEATH_NOTE
        if action is Action.KILL and self.asleep:
            return Refusal.NOTE_ASLEEP
        if action is Action.SUSPECT and self.paper is not Paper.ORDINARY and not self.asleep:
            return Refusal.ORDINARY_NOTE_ONLY
        if action is Action.BORROW and self.paper is Paper.BORROWED:
            return Refusal.ALREADY_BORROWED
        return None

    def against_target(self, action: Action, target: int) -> Refusal | None:
        if target not in self.in_play:
            return Refusal.TARGET_OUT
        if target == self.seat:
            kiras_own = action is Action.KILL and self.character is Character.KIRA
            return None if kiras_own or action is Action.TRACE else Refusal.NOT_YOURSELF
        if action is Action.ARREST and self.proofs.count(target) < self.proofs_needed:
            return Refusal.NO_EVIDENCE
        return None


def is_asleep(
    options: Options, turn: int, character: Character, paper: Paper, *, confined: bool = False
) -> bool:
    """Whether this is a Death Note that a house rule keeps from killing."""
    if paper is Paper.ORDINARY:
        return False
    if confined:
        return True
    if character is Character.KIRA or paper is Paper.BORROWED:
        return not options.first_note_works(turn)
    return not options.second_note_works(turn)


def paper_of(state: State, turn: int, seat: int) -> Paper:
    dealt = state.turns[turn - 1]
    if seat == dealt.first_holder:
        return Paper.DEATH_NOTE if seat == state.kira else Paper.BORROWED
    return Paper.DEATH_NOTE if seat == dealt.second_holder else Paper.ORDINARY


def hand_of(state: State, seat: int) -> Hand:
    """A seat's hand in the turn being written."""
    turn, character = len(state.turns), state.characters[seat]
    paper = paper_of(state, turn, seat)
    proofs = [
        evidence.against
        for collection in (state.collections if character in INVESTIGATORS else ())
        for evidence in collection.evidence
        if evidence.investigator == seat
    ]
    options, confined = state.options, seat == state.confined_in(turn)
    asleep = is_asleep(options, turn, character, paper, confined=confined)
    return Hand(
        seat, character, paper, asleep, proofs, options.proofs_needed, state.in_play, confined
    )
