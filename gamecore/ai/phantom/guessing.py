"""Where the hard player puts its magnifier."""

from collections import defaultdict
from functools import cache, lru_cache

from gamecore.ai.phantom.counting import Cards, culprit_place, off_table, possible_tables, sight_of
from gamecore.ai.phantom.rivals import Rivals, backs_of, likely_guess, seen_by
from gamecore.ai.phantom.standing import winning_chance
from gamecore.rules.phantom import PHANTOM, CrimeView, View
from gamecore.rules.phantom.cards import BARTENDER, DETECTIVE, MADAM
from gamecore.rules.phantom.scoring import WITNESSES, awards, net_points, scores_after
from gamecore.rules.phantom.seating import CRIMES_PER_ROUND, PLACES, owner_of

Guesses = tuple[int, ...]
"""Places, by seat."""
TIE_BREAK = 1e-6
"""A point's worth beside a sure win. It keeps a player trying in a match that is decided."""


def guess_values(view: View, me: int, table: CrimeView, rivals: Rivals) -> list[float]:
    """By place, a number that grows with the chance of winning the match after guessing it."""
    target, edges = 0 if view.overtime else view.target, rivals.edge
    round_ends = table.nth == CRIMES_PER_ROUND

    @cache
    def value(net: tuple[int, ...]) -> float:
        scores = scores_after(view.scores, net)
        chance = winning_chance(me, scores, target, edges, round_ends=round_ends)
        return chance + TIE_BREAK * net[me]

    values = [0.0] * PLACES
    for (cards, guesses), weight in _outcomes(view, me, table, rivals).items():
        for place, own in enumerate(_like_places(cards)):
            values[place] += weight * value(_net(cards, (*guesses[:me], own, *guesses[me + 1 :])))
    return values


def _outcomes(
    view: View, me: int, table: CrimeView, rivals: Rivals
) -> dict[tuple[Cards, Guesses], float]:
    """How likely each table is together with the others' guesses, those yet to come included.

    A table counts for more if it explains the magnifiers already down. Tables and guesses that
    score alike are merged.
    """
    placed = {seat: suspect.place for suspect in table.suspects for seat in suspect.magnifiers}
    backs, shown = backs_of(table), tuple(sorted(view.shown))
    outcomes: dict[tuple[Cards, Guesses], float] = defaultdict(float)
    for cards, weight in possible_tables(
        view.phantoms, off_table(view), sight_of(table), rivals.phantom_weights(view.shown)
    ):
        simple = _simplified(view.seats, cards)
        partial: list[tuple[Guesses, float]] = [((), weight)]
        for seat, care in enumerate(rivals.care):
            chances = {0: 1.0}
            if seat != me:
                sight = seen_by(seat, view.seats, cards, backs)
                chances = defaultdict(float)
                for place, chance in enumerate(likely_guess(view.phantoms, shown, sight, care)):
                    if placed.get(seat, place) == place:
                        chances[_like_places(simple)[place]] += chance
            partial = [
                ((*guesses, place), so_far * chance)
                for guesses, so_far in partial
                for place, chance in chances.items()
            ]
        for guesses, chance in partial:
            outcomes[simple, guesses] += chance
    return outcomes


@cache
def _simplified(seats: int, cards: Cards) -> Cards:
    """A table that scores the same, with fixed cards in place of those that make no difference."""
    culprit = culprit_place(cards)
    scoring = (PHANTOM, *WITNESSES) if owner_of(seats, culprit) is None else (PHANTOM,)
    simple = [card if card in scoring else BARTENDER for card in cards]
    simple[culprit] = DETECTIVE if cards[culprit] == DETECTIVE else MADAM
    return tuple(simple)


@cache
def _like_places(cards: Cards) -> tuple[int, ...]:
    """By place, one that scores the same when guessed: all harmless misses are alike."""
    misses = [
        place
        for place in range(PLACES)
        if cards[place] != PHANTOM and place != culprit_place(cards)
    ]
    return tuple(misses[0] if place in misses else place for place in range(PLACES))


@lru_cache(maxsize=2**14)
def _net(cards: Cards, guesses: Guesses) -> tuple[int, ...]:
    return net_points(len(guesses), awards(cards, guesses))
