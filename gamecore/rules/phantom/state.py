"""All that there is to know about a match. Only the rules look at it; others get a view."""

from enum import StrEnum

import msgspec

from gamecore.rules.phantom import seating
from gamecore.rules.phantom.cards import Colour
from gamecore.rules.phantom.seating import CRIMES_PER_ROUND


class Stage(StrEnum):
    """What the match waits for. All but the last are named after the move that is due."""

    LEAD = "lead"
    DEAL = "deal"
    DISCARD = "discard"
    PLAY = "play"
    GUESS = "guess"
    OVER = "over"


class Round(msgspec.Struct, frozen=True, array_like=True):
    hands: tuple[tuple[int, ...], ...]
    """As dealt."""
    centre: tuple[int, ...]
    discards: tuple[int | None, ...]


class Crime(msgspec.Struct, frozen=True, array_like=True):
    lead: int
    before: tuple[int, ...]
    """The scores when it began."""
    cards: tuple[int, ...] = ()
    """In the order of play, as are the tokens."""
    tokens: tuple[Colour, ...] = ()
    guesses: tuple[int, ...] = ()
    """Places, in the order of guessing."""


class State(msgspec.Struct, frozen=True):
    seats: int
    target: int
    phantoms: int
    scores: tuple[int, ...]
    stage: Stage = Stage.LEAD
    phase: int = 0
    lead: int | None = None
    rounds: tuple[Round, ...] = ()
    solved: tuple[Crime, ...] = ()
    crime: Crime | None = None
    overtime: bool = False
    """The target was reached with the top score shared."""
    winners: tuple[int, ...] = ()

    @property
    def to_play(self) -> int | None:
        """The investigator whose card is due."""
        if self.stage is not Stage.PLAY or self.crime is None:
            return None
        return seating.play_order(self.seats, self.crime.lead)[len(self.crime.cards)]

    @property
    def waiting(self) -> tuple[int, ...]:
        if self.stage is Stage.DISCARD:
            discards = self.rounds[-1].discards
            return tuple(seat for seat, card in enumerate(discards) if card is None)
        if self.stage is Stage.GUESS and self.crime is not None:
            return (seating.guess_order(self.seats, self.crime.lead)[len(self.crime.guesses)],)
        investigator = self.to_play
        return () if investigator is None else (seating.seat_of(self.seats, investigator),)

    @property
    def solved_this_round(self) -> tuple[Crime, ...]:
        return self.solved[(len(self.rounds) - 1) * CRIMES_PER_ROUND :]

    def fourth(self, crime_index: int) -> int | None:
        if not seating.has_fourth(self.seats):
            return None
        round_index, nth = divmod(crime_index, CRIMES_PER_ROUND)
        return self.rounds[round_index].centre[nth]

    def hand(self, investigator: int) -> tuple[int, ...]:
        """The cards still held, in dealt order, so that a position tells nothing."""
        if self.crime is None:
            return ()
        deal = self.rounds[-1]
        cards = list(deal.hands[investigator])
        if (discard := deal.discards[investigator]) is not None:
            cards.remove(discard)
        for crime in (*self.solved_this_round, self.crime):
            turn = seating.play_order(self.seats, crime.lead).index(investigator)
            if turn < len(crime.cards):
                cards.remove(crime.cards[turn])
        return tuple(cards)


def cards_by_place(seats: int, crime: Crime, fourth: int | None) -> tuple[int, ...]:
    """The four cards, once all are played."""
    played = sorted(zip(seating.play_order(seats, crime.lead), crime.cards, strict=True))
    return tuple(card for _, card in played) + (() if fourth is None else (fourth,))


def guesses_by_seat(seats: int, crime: Crime) -> tuple[int, ...]:
    """The guessed places, once all have guessed."""
    guessed = sorted(zip(seating.guess_order(seats, crime.lead), crime.guesses, strict=True))
    return tuple(place for _, place in guessed)
