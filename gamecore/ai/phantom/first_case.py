"""One round: the learner reads the colours in its first crime, and bluffs in its second."""

from collections.abc import Sequence

from gamecore.ai.base import Claim
from gamecore.ai.script import LEARNER, Script
from gamecore.rules.base import Move
from gamecore.rules.phantom import Stage, View

# By crime, and then by seat. The second crime has two yellow clues with one yellow card left, so
# the other Phantom is among them, and the red clue is true.
_CARDS = (
    ((6, "yellow"), (2, "yellow"), (9, "blue"), (5, "red")),
    ((1, "blue"), (1, "yellow"), (3, "yellow"), (8, "red")),
)
_GUESSES = ((2, 1, 2, LEARNER), (3, LEARNER, LEARNER, LEARNER))
_OBJECTIONS = {
    Stage.PLAY: ("keep_the_phantom", "bluff_in_blue"),
    Stage.GUESS: ("blue_is_highest", "red_is_highest"),
}


class PhantomScript(Script):
    seats = 4
    options = {"target": 5}
    draws = (
        {"do": "lead", "investigator": 1},
        {
            "do": "deal",
            "hands": [[first[0], second[0]] for first, second in zip(*_CARDS, strict=True)],
            "centre": [4, 7, 10],
        },
    )

    def move(self, view: View) -> Move:
        crime, seat = len(view.crimes), view.seat
        assert seat is not None
        if view.stage is Stage.GUESS:
            return {"do": "guess", "seat": seat, "on": _GUESSES[crime][seat]}
        card, token = _CARDS[crime][seat]
        return {"do": "play", "investigator": seat, "card": card, "token": token}

    def objection(self, view: View, claims: Sequence[Claim], move: Move) -> str | None:
        return None if move == self.move(view) else _OBJECTIONS[view.stage][len(view.crimes)]
