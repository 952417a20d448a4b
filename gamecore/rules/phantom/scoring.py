"""What a crime is worth to each player, and who leads the next."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum

import msgspec

from gamecore.rules.phantom.cards import DETECTIVE, FORENSIC_SCIENTIST, PHANTOM, SHOP_OWNER, judge
from gamecore.rules.phantom.seating import owner_of

WITNESSES = (SHOP_OWNER, FORENSIC_SCIENTIST)
"""Their players profit from a guilty fourth person. The first has the better claim to the lead."""


class Reason(StrEnum):
    PLAYED_CULPRIT = "played_culprit"
    GUESSED_CULPRIT = "guessed_culprit"
    PHANTOM_LURED = "phantom_lured"
    GUESSED_PHANTOM = "guessed_phantom"
    WITNESS = "witness"


class Award(msgspec.Struct, frozen=True):
    seat: int
    points: int
    """Doubling included. It is 0 for a right guess that all of three or four players made."""
    reason: Reason
    place: int
    """Where the card lies that earned or cost the points."""
    doubled: bool = False


def awards(cards: Sequence[int], guesses: Sequence[int]) -> Iterator[Award]:
    """Every gain and loss, given the cards by place and the guessed places by seat."""
    seats = len(guesses)
    culprit = cards.index(judge(cards).culprit)
    player = owner_of(seats, culprit)
    doubled = cards[culprit] == DETECTIVE
    factor = 2 if doubled else 1

    if player is not None:
        yield Award(player, factor, Reason.PLAYED_CULPRIT, culprit, doubled)
    else:
        for place in _witnesses(cards):
            yield Award(place, 1, Reason.WITNESS, place)

    right = [seat for seat, guess in enumerate(guesses) if guess == culprit]
    for seat in right:
        head_to_head = 1 if seat == player else 2
        points = head_to_head if seats == 2 else seats - len(right)
        yield Award(seat, points * factor, Reason.GUESSED_CULPRIT, culprit, doubled)

    for place, card in enumerate(cards):
        if card != PHANTOM:
            continue
        owner = owner_of(seats, place)
        lured = [seat for seat, guess in enumerate(guesses) if guess == place and seat != owner]
        if lured and owner is not None:
            yield Award(owner, len(lured), Reason.PHANTOM_LURED, place)
        for seat in lured:
            yield Award(seat, -1, Reason.GUESSED_PHANTOM, place)


def net_points(seats: int, given: Iterable[Award]) -> tuple[int, ...]:
    net = [0] * seats
    for award in given:
        net[award.seat] += award.points
    return tuple(net)


def scores_after(scores: Sequence[int], net: Sequence[int]) -> tuple[int, ...]:
    return tuple(max(0, score + points) for score, points in zip(scores, net, strict=True))


def next_lead(seats: int, cards: Sequence[int], lead: int) -> int:
    culprit = cards.index(judge(cards).culprit)
    if owner_of(seats, culprit) is not None:
        return culprit
    return next(iter(_witnesses(cards)), lead)


def _witnesses(cards: Sequence[int]) -> list[int]:
    """The places of the witnesses other than the culprit."""
    culprit = judge(cards).culprit
    return [cards.index(card) for card in WITNESSES if card in cards and card != culprit]
