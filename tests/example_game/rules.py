"""The rules. A real game's are in gamecore/rules/<game>/.

Each round, chance draws a prize and everybody secretly picks a number. The highest number that
nobody else picked takes the prize. After the last round, the most points win.
"""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from gamecore.rules.base import (
    Draw,
    Event,
    IllegalMove,
    Length,
    Move,
    Onlooker,
    Outcome,
    Phase,
    Rules,
    Viewer,
)

PRIZES = (1, 2, 3)
NUMBERS = (1, 2, 3, 4)
DEFAULT_ROUNDS = 5
MAX_ROUNDS = 20


class Round(Struct, frozen=True):
    prize: int
    picks: dict[int, int] = {}
    """By seat."""

    @property
    def taker(self) -> int | None:
        """The seat with the highest number that no other seat has."""
        numbers = list(self.picks.values())
        lone = {number: seat for seat, number in self.picks.items() if numbers.count(number) == 1}
        return lone[max(lone)] if lone else None


class State(Struct, frozen=True):
    """It is stored as JSON after every move, and never changed in place."""

    seats: int
    rounds: int
    played: tuple[Round, ...] = ()
    current: Round | None = None

    @property
    def over(self) -> bool:
        return len(self.played) == self.rounds

    @property
    def waiting(self) -> tuple[int, ...]:
        if self.current is None:
            return ()
        return tuple(seat for seat in range(self.seats) if seat not in self.current.picks)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(
            sum(each.prize for each in self.played if each.taker == seat)
            for seat in range(self.seats)
        )

    @property
    def winners(self) -> tuple[int, ...]:
        scores = self.scores if self.over else ()
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


class View(Struct, frozen=True):
    """All that screens, computer players and the replay get to see."""

    rounds: int
    played: tuple[Round, ...]
    current: Round | None
    """With only the picks that the viewer may know."""
    waiting: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]


class LoneNumber(Rules[State, View]):
    key = "lone"  # It is stored with every match, so it can never change.
    state_type = State
    min_seats = 2
    max_seats = 5
    best_seats = 4
    turn_seconds = 60
    lasting_secrets = False
    has_moderator = False

    def start(self, seats: int, options: Mapping[str, Any]) -> State:
        if not self.min_seats <= seats <= self.max_seats:
            raise IllegalMove("bad_seats", "the game takes 2 to 5 players")
        rounds = options.get("rounds", DEFAULT_ROUNDS)
        if type(rounds) is not int or not 1 <= rounds <= MAX_ROUNDS:
            raise IllegalMove("bad_option", f"rounds must be a whole number from 1 to {MAX_ROUNDS}")
        return State(seats, rounds)

    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        # A move may be any JSON, and True and 1.0 both equal 1: check the types too.
        match move:
            case {"do": "prize", "points": points} if type(points) is int:
                if points not in PRIZES or self.draw(state) is None:
                    raise IllegalMove("bad_prize", "that prize cannot be drawn now")
                return replace(state, current=Round(points)), [Event("prize", {"points": points})]
            case {"do": "pick", "seat": seat, "number": n} if type(seat) is type(n) is int:
                return _pick(state, seat, n)
        raise IllegalMove("bad_move", "that is not a move of this game")

    def view(self, state: State, viewer: Viewer) -> View:
        current = state.current
        if current and viewer is not Onlooker.ALL_SEEING:
            own = {seat: number for seat, number in current.picks.items() if seat == viewer}
            current = replace(current, picks=own)
        return View(state.rounds, state.played, current, state.waiting, state.scores, state.winners)

    def draw(self, state: State) -> Draw | None:
        # The rules have no random generator: the caller shuffles, and stores the result as a move.
        if state.current or state.over:
            return None
        return Draw(PRIZES, lambda shuffled: {"do": "prize", "points": shuffled[0]})

    def phase(self, state: State) -> Phase:
        if state.current is None:
            return Phase(len(state.played), "draw")
        return Phase(len(state.played) + 1, "pick", self.in_play(state), state.waiting)

    def legal_moves(self, state: State, seat: int) -> list[Move]:
        numbers = NUMBERS if seat in state.waiting else ()
        return [{"do": "pick", "seat": seat, "number": number} for number in numbers]

    def mover(self, state: State, move: Move) -> int | None:
        match move:
            case {"do": "pick", "seat": seat} if type(seat) is int and 0 <= seat < state.seats:
                return seat
        return None

    def in_play(self, state: State) -> tuple[int, ...]:
        return tuple(range(state.seats))

    def resolved(self, state: State) -> int:
        return len(state.played)

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        return Outcome("most_points", state.winners, state.rounds, scores=state.scores)

    def report(self, state: State) -> dict[str, Any]:
        return {
            "ending": "most_points" if state.over else None,
            "winners": list(state.winners),
            "scores": list(state.scores),
        }


def _pick(state: State, seat: int, number: int) -> tuple[State, list[Event]]:
    if state.current is None or seat not in state.waiting:
        raise IllegalMove("already_picked", "that seat has no pick to make")
    if number not in NUMBERS:
        raise IllegalMove("bad_number", "that number is not on offer")
    current = replace(state.current, picks={**state.current.picks, seat: number})
    events = [Event("picked", {"seat": seat, "number": number}, audience=(seat,))]
    if len(current.picks) < state.seats:
        return replace(state, current=current), events
    events.append(Event("revealed", {"picks": [current.picks[s] for s in range(state.seats)]}))
    return replace(state, played=(*state.played, current), current=None), events


class LoneNumberLength(Length):
    """For /schedule, which says when a match will end and can make it end by a given day."""

    in_turns = False
    time_used = 0.5

    def likely_phases(self, seats: int, options: Mapping[str, Any]) -> int:
        return int(options.get("rounds", DEFAULT_ROUNDS))

    def limited_to(self, phases: int, options: Mapping[str, Any]) -> dict[str, Any]:
        fits = options.get("rounds", DEFAULT_ROUNDS) <= phases
        return dict(options) if fits else {**options, "rounds": max(phases, 1)}
