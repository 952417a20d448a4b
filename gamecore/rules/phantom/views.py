"""What one viewer may know of a match."""

from functools import lru_cache

import msgspec

from gamecore.rules.base import Onlooker, Viewer
from gamecore.rules.phantom import seating
from gamecore.rules.phantom.cards import Colour, Verdict, judge
from gamecore.rules.phantom.scoring import Award, awards, net_points, next_lead, scores_after
from gamecore.rules.phantom.seating import CRIMES_PER_ROUND, PLACES, On
from gamecore.rules.phantom.state import Crime, Round, Stage, State, cards_by_place, guesses_by_seat


class Suspect(msgspec.Struct, frozen=True):
    """One of the table's four places."""

    place: int
    on: On
    """How a guess names it: the investigator's number, or "fourth"."""
    seat: int | None
    """None for the fourth person."""
    token: Colour | None
    """None until the card is played, and for the fourth person."""
    card: int | None
    """None until it is played, and while it is hidden from the viewer."""
    magnifiers: tuple[int, ...]
    """Seats, in the order that they guessed."""


class Result(msgspec.Struct, frozen=True):
    verdict: Verdict
    culprit_place: int
    awards: tuple[Award, ...]
    net: tuple[int, ...]
    """The awards' sum by seat. A score moves by less if it would fall below 0."""
    scores: tuple[int, ...]
    next_lead: int


class CrimeView(msgspec.Struct, frozen=True):
    number: int
    """In the match, from 1."""
    round: int
    nth: int
    """In the round: 1 or 2."""
    lead: int
    play_order: tuple[int, ...]
    """Investigators."""
    guess_order: tuple[int, ...]
    """Seats."""
    suspects: tuple[Suspect, ...]
    """By place."""
    scores_before: tuple[int, ...]
    result: Result | None


class Hand(msgspec.Struct, frozen=True):
    investigator: int
    seat: int
    cards: tuple[int, ...]
    """In dealt order."""
    discard: int | None


class RoundView(msgspec.Struct, frozen=True):
    number: int
    dealt: tuple[Hand, ...]
    """The viewer's hands as they were dealt."""
    centre: tuple[int, ...]
    """Only for the all-seeing."""


class View(msgspec.Struct, frozen=True):
    seats: int
    target: int
    phantoms: int
    seat: int | None
    """The viewer's."""
    stage: Stage
    phase: int
    waiting: tuple[int, ...]
    """The seats whose move it is."""
    to_play: int | None
    """The investigator whose card is due."""
    lead: int | None
    round: int
    """From 1; 0 before the first deal."""
    scores: tuple[int, ...]
    overtime: bool
    winners: tuple[int, ...]
    hands: tuple[Hand, ...]
    """What the viewer still holds: one hand, two with two players, all for the all-seeing."""
    table: CrimeView | None
    """The crime in progress. None between rounds and after the end."""
    shown: tuple[int, ...]
    """During a round's second crime, the cards of its first, by place."""
    crimes: tuple[CrimeView, ...]
    """The finished ones."""
    rounds: tuple[RoundView, ...]


def view_of(state: State, viewer: Viewer) -> View:
    # A finished crime is the same for every viewer.
    crimes = tuple(
        _crime(state.seats, index, crime, state.fourth(index), Onlooker.GROUP)
        for index, crime in enumerate(state.solved)
    )
    table = None
    shown: tuple[int, ...] = ()
    if state.crime is not None:
        index = len(crimes)
        table = _crime(state.seats, index, state.crime, state.fourth(index), viewer)
        if state.solved_this_round:
            shown = cards_by_place(state.seats, state.solved[-1], state.fourth(index - 1))
    rounds = tuple(
        _round(state.seats, number, deal, viewer) for number, deal in enumerate(state.rounds, 1)
    )
    return View(
        seats=state.seats,
        target=state.target,
        phantoms=state.phantoms,
        seat=None if isinstance(viewer, Onlooker) else viewer,
        stage=state.stage,
        phase=state.phase,
        waiting=state.waiting,
        to_play=state.to_play,
        lead=state.lead,
        round=len(rounds),
        scores=state.scores,
        overtime=state.overtime,
        winners=state.winners,
        hands=tuple(
            msgspec.structs.replace(hand, cards=state.hand(hand.investigator))
            for hand in (rounds[-1].dealt if rounds else ())
        ),
        table=table,
        shown=shown,
        crimes=crimes,
        rounds=rounds,
    )


def result_of(seats: int, crime: Crime, fourth: int | None) -> Result:
    cards = cards_by_place(seats, crime, fourth)
    verdict = judge(cards)
    given = tuple(awards(cards, guesses_by_seat(seats, crime)))
    net = net_points(seats, given)
    return Result(
        verdict=verdict,
        culprit_place=cards.index(verdict.culprit),
        awards=given,
        net=net,
        scores=scores_after(crime.before, net),
        next_lead=next_lead(seats, cards, crime.lead),
    )


def _sees(viewer: Viewer, seat: int) -> bool:
    return viewer is Onlooker.ALL_SEEING or viewer == seat


# Every view repeats the whole history, so its unchanging parts are built once.
@lru_cache(maxsize=1024)
def _crime(seats: int, index: int, crime: Crime, fourth: int | None, viewer: Viewer) -> CrimeView:
    players, guessers = (
        seating.play_order(seats, crime.lead),
        seating.guess_order(seats, crime.lead),
    )
    cards = dict(zip(players, crime.cards, strict=False))
    tokens = dict(zip(players, crime.tokens, strict=False))
    guesses = dict(zip(guessers, crime.guesses, strict=False))
    solved = len(guesses) == seats

    def suspect(place: int) -> Suspect:
        owner = seating.owner_of(seats, place)
        if owner is None:
            card = fourth
        else:
            card = cards.get(place) if solved or _sees(viewer, owner) else None
        magnifiers = tuple(seat for seat, guess in guesses.items() if guess == place)
        return Suspect(
            place, seating.place_name(seats, place), owner, tokens.get(place), card, magnifiers
        )

    round_index, nth = divmod(index, CRIMES_PER_ROUND)
    return CrimeView(
        number=index + 1,
        round=round_index + 1,
        nth=nth + 1,
        lead=crime.lead,
        play_order=players,
        guess_order=guessers,
        suspects=tuple(suspect(place) for place in range(PLACES)),
        scores_before=crime.before,
        result=result_of(seats, crime, fourth) if solved else None,
    )


@lru_cache(maxsize=1024)
def _round(seats: int, number: int, deal: Round, viewer: Viewer) -> RoundView:
    dealt = tuple(
        Hand(investigator, seat, deal.hands[investigator], deal.discards[investigator])
        for investigator in range(seating.investigators(seats))
        if _sees(viewer, seat := seating.seat_of(seats, investigator))
    )
    return RoundView(number, dealt, deal.centre if viewer is Onlooker.ALL_SEEING else ())
