"""Where the hard player puts its magnifier."""

from gamecore.ai.phantom.counting import off_table, possible_tables, sight_of
from gamecore.ai.phantom.payoff import worth
from gamecore.ai.phantom.rivals import Guess, Rivals, backs_of, likely_guess, seen_by
from gamecore.rules.phantom import CrimeView, View
from gamecore.rules.phantom.table import PLACES

SURE = [[float(place == chosen) for place in range(PLACES)] for chosen in range(PLACES)]


def guess_values(view: View, me: int, table: CrimeView, rivals: Rivals) -> list[float]:
    """By place, the worth of guessing it, summed over every table that is still possible.

    A table counts for more if it explains the magnifiers already down. A right guess counts
    for less if those still to come are likely to share it.
    """
    placed = {seat: suspect.place for suspect in table.suspects for seat in suspect.magnifiers}
    backs, shown = backs_of(table), tuple(sorted(view.shown))
    values = [0.0] * PLACES
    for cards, weight in possible_tables(
        view.phantoms, off_table(view), sight_of(table), rivals.phantom_weights
    ):
        guesses: list[Guess] = [
            likely_guess(view.phantoms, shown, seen_by(seat, view.seats, cards, backs), care)
            for seat, care in enumerate(rivals.care)
        ]
        for seat, place in placed.items():
            weight *= guesses[seat][place]
            guesses[seat] = SURE[place]
        for place in range(PLACES):
            guesses[me] = SURE[place]
            values[place] += weight * worth(cards, guesses, rivals.stakes)
    return values
