"""The points to expect from a crime whose cards are known and whose guesses are not."""

from collections.abc import Sequence

from gamecore.ai.phantom.counting import Cards, culprit_place
from gamecore.ai.phantom.rivals import Guess
from gamecore.rules.phantom.cards import DETECTIVE, PHANTOM
from gamecore.rules.phantom.scoring import WITNESSES
from gamecore.rules.phantom.table import owner_of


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


def worth(cards: Cards, guesses: Sequence[Guess], stakes: Sequence[float]) -> float:
    points = expected_points(cards, guesses)
    return sum(each * stake for each, stake in zip(points, stakes, strict=True))
