"""Tricks and the Phantom behind the interface that games share."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from gamecore.rules.base import Draw, Event, IllegalMove, Move, Outcome, Phase, Rules, Viewer
from gamecore.rules.phantom import seating
from gamecore.rules.phantom.cards import deck, tokens_for
from gamecore.rules.phantom.moves import Discard, Guess, Play, Refusal, parse
from gamecore.rules.phantom.seating import PLACES
from gamecore.rules.phantom.state import Stage, State
from gamecore.rules.phantom.steps import step
from gamecore.rules.phantom.views import View, result_of, view_of

DEFAULT_TARGET = 10
MAX_TARGET = 1000
ALL_PHANTOMS = 2
ENDING = "won"


class Phantom(Rules[State, View]):
    key = "phantom"
    state_type = State
    min_seats = 2
    max_seats = 4
    best_seats = 4
    turn_seconds = 60
    lasting_secrets = False
    has_moderator = False
    presets = {
        "standard": {"phantoms": ALL_PHANTOMS},
        "beginners": {"phantoms": 1},
    }

    def start(self, seats: int, options: Mapping[str, Any]) -> State:
        if not self.min_seats <= seats <= self.max_seats:
            raise Refusal.BAD_SEATS.because(
                f"the game takes {self.min_seats} to {self.max_seats} players"
            )
        target = _option(options, "target", DEFAULT_TARGET, MAX_TARGET)
        phantoms = _option(options, "phantoms", ALL_PHANTOMS, ALL_PHANTOMS)
        if seating.has_fourth(seats) and phantoms != ALL_PHANTOMS:
            raise Refusal.NEEDS_FULL_DECK.because("three players need both Phantoms")
        return State(seats, target, phantoms, scores=(0,) * seats)

    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        return step(state, parse(move))

    def view(self, state: State, viewer: Viewer) -> View:
        return view_of(state, viewer)

    def draw(self, state: State) -> Draw | None:
        if state.stage is Stage.LEAD:
            return Draw(tuple(range(seating.investigators(state.seats))), _lead)
        if state.stage is Stage.DEAL:
            return Draw(deck(state.phantoms), partial(_deal, state.seats))
        return None

    def phase(self, state: State) -> Phase:
        waiting = state.waiting
        actors = self.in_play(state) if state.stage is Stage.DISCARD else waiting
        return Phase(state.phase, state.stage.value, actors, waiting)

    def legal_moves(self, state: State, seat: int) -> list[Move]:
        if seat not in state.waiting:
            return []
        if state.stage is Stage.DISCARD:
            return [
                {"do": "discard", "investigator": seat, "card": card}
                for card in dict.fromkeys(state.hand(seat))
            ]
        if (investigator := state.to_play) is not None:
            return [
                {"do": "play", "investigator": investigator, "card": card, "token": token.value}
                for card in dict.fromkeys(state.hand(investigator))
                for token in tokens_for(card)
            ]
        return [
            {"do": "guess", "seat": seat, "on": seating.place_name(state.seats, place)}
            for place in range(PLACES)
        ]

    def mover(self, state: State, move: Move) -> int | None:
        try:
            parsed = parse(move)
        except IllegalMove:
            return None
        match parsed:
            case Guess(seat) if 0 <= seat < state.seats:
                return seat
            case Play(who) | Discard(who) if 0 <= who < seating.investigators(state.seats):
                return seating.seat_of(state.seats, who)
        return None

    def in_play(self, state: State) -> tuple[int, ...]:
        return tuple(range(state.seats))

    def resolved(self, state: State) -> int:
        return len(state.solved)

    def outcome(self, state: State) -> Outcome | None:
        if state.stage is not Stage.OVER:
            return None
        return Outcome(ENDING, state.winners, len(state.solved), scores=state.scores)

    def report(self, state: State) -> dict[str, Any]:
        results = (
            result_of(state.seats, crime, state.fourth(index))
            for index, crime in enumerate(state.solved)
        )
        return {
            "ending": ENDING if state.stage is Stage.OVER else None,
            "winners": list(state.winners),
            "crimes": [
                {
                    "culprit": result.verdict.culprit,
                    "scores": list(result.scores),
                    "next_lead": result.next_lead,
                }
                for result in results
            ],
        }


def _option(options: Mapping[str, Any], name: str, default: int, most: int) -> int:
    value = options.get(name, default)
    if type(value) is not int or not 1 <= value <= most:
        raise Refusal.BAD_OPTION.because(f"{name} must be a whole number from 1 to {most}")
    return value


def _lead(order: Sequence[int]) -> Move:
    return {"do": "lead", "investigator": order[0]}


def _deal(seats: int, cards: Sequence[int]) -> Move:
    size = seating.hand_size(seats)
    dealt = seating.investigators(seats) * size
    hands = [list(cards[start : start + size]) for start in range(0, dealt, size)]
    return {"do": "deal", "hands": hands, "centre": list(cards[dealt:])}
