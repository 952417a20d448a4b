"""The points to expect from a crime whose cards are known and whose guesses are not."""

from collections.abc import Sequence

from gamecore.ai.phantom.counting import Cards, Prospect, culprit_place
from gamecore.ai.phantom.rivals import Guess
from gamecore.rules.phantom.cards import DETECTIVE, PHANTOM
from gamecore.rules.phantom.scoring import WITNESSES
from gamecore.rules.phantom.seating import PLACES, owner_of

ABSTAINS: Guess = (0.0,) * PLACES


def expected_points(cards: Cards, guesses: Sequence[Guess]) -> list[float]:
    """By seat: the rules' scoring, averaged over independent guesses."""
    seats = len(guesses)
    culprit = culprit_place(cards)
    player = owner_of(seats, culprit)
    factor = 2 if cards[culprit] == DETECTIVE else 1
    right = [guess[culprit] for guess in guesses]

    if seats == 2:
        points = [
            factor * chance * (1 if seat == player else 2) for seat, chance in enumerate(right)
        ]
    else:
        wrong = seats - sum(right)
        points = [factor * chance * (wrong - (1 - chance)) for chance in right]
    if player is not None:
        points[player] += factor

    for place, card in enumerate(cards):
        if card == PHANTOM:
            owner = owner_of(seats, place)
            for seat, guess in enumerate(guesses):
                if seat != owner:
                    points[seat] -= guess[place]
                    if owner is not None:
                        points[owner] += guess[place]
        elif player is None and card in WITNESSES and place != culprit:
            points[place] += 1
    return points


def worth(
    cards: Cards,
    guesses: Sequence[Guess],
    stakes: Sequence[float],
    me: int,
    outlook: Sequence[Prospect],
) -> float:
    """A crime's worth to a seat that will make the best guess that its outlook allows.

    The seat's own entry in `guesses` is ABSTAINS. Its guess is valued by its odds, not by
    whether these cards happen to bear it out, so that a few imagined deals are enough.
    """
    seats, culprit = len(guesses), culprit_place(cards)
    points = expected_points(cards, guesses)
    others = sum(each * stake for each, stake in zip(points, stakes, strict=True))
    # A rival who is right takes a point from a right guess, and loses one to it.
    shared = seats - 1.0
    for guess, stake in zip(guesses, stakes, strict=True):
        shared -= guess[culprit] * (1 + stake)

    def gain(place: int, odds: Prospect) -> float:
        owner = owner_of(seats, place)
        prize = shared if seats > 2 else 1 if owner == me else 2
        penalty = 1 if owner is None else stakes[me] - stakes[owner]
        return (odds.culprit + odds.guilty_detective) * prize - odds.phantom * penalty

    return others + max(gain(place, odds) for place, odds in enumerate(outlook))
