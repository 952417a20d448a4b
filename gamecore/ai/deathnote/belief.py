"""What one viewer believes about who is who."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from gamecore.ai.base import Claim
from gamecore.ai.deathnote.clues import weigh_facts
from gamecore.ai.deathnote.confinements import weigh_accusations, weigh_confinements
from gamecore.ai.deathnote.hearsay import weigh_claims
from gamecore.ai.deathnote.odds import Row, solve
from gamecore.rules.deathnote import Character, View


class Belief:
    """Valid only while the match goes on, and only for a seat in play or for the group."""

    def __init__(self, view: View, claims: Sequence[Claim] = ()) -> None:
        self._view, self._claims = view, claims

    @cached_property
    def _odds(self) -> list[Row]:
        weights = weigh_facts(self._view)
        if self._view.options.confinement:
            weigh_confinements(weights, self._view)
            weigh_accusations(weights, self._view)
        weigh_claims(weights, self._view, self._claims)
        return solve(self._view.cast, weights, self._view.in_play)

    def chance(self, seat: int, character: Character) -> float:
        return self._odds[seat][character]

    def in_play(self, character: Character) -> float:
        return sum(self.chance(seat, character) for seat in self._view.in_play)

    def worth(self, seats: Iterable[int], values: Row) -> dict[int, float]:
        """Each seat's expected value, given a value for each character that matters."""
        return {
            seat: sum(value * self.chance(seat, character) for character, value in values.items())
            for seat in seats
        }
