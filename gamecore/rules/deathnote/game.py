"""Death Note behind the interface that games share."""

from collections.abc import Mapping
from typing import Any, TypeGuard

from msgspec.structs import replace

from gamecore.rules.base import Draw, Event, Move, Outcome, Phase, Rules, Viewer
from gamecore.rules.deathnote.cast import (
    MAX_SEATS,
    MIN_SEATS,
)
from gamecore.rules.deathnote.casting import apply_cast, cast_draw
from gamecore.rules.deathnote.collect import collect, winners
from gamecore.rules.deathnote.confinement import ACCUSE, accusation, most_accused, tally_of
from gamecore.rules.deathnote.hand import hand_of
from gamecore.rules.deathnote.options import PRESETS, read_options
from gamecore.rules.deathnote.refusals import Refusal
from gamecore.rules.deathnote.state import Action, Collection, Note, Stage, State, Turn
from gamecore.rules.deathnote.views import View, move_for, open_actions, view_of

Step = tuple[State, list[Event]]


class DeathNote(Rules[State, View]):
    key = "deathnote"
    state_type = State
    min_seats = MIN_SEATS
    max_seats = MAX_SEATS
    best_seats = 7
    lasting_secrets = True
    has_moderator = True
    presets = PRESETS
    # People who have waited days for a match do not want it decided in its second turn.
    scheduled_preset = "balanced"

    def start(self, seats: int, options: Mapping[str, Any]) -> State:
        if type(seats) is not int or not MIN_SEATS <= seats <= MAX_SEATS:
            raise Refusal.BAD_SEATS.error()
        return State(seats, read_options(options), tuple(range(seats)))

    def apply(self, state: State, move: Move) -> Step:
        if state.ending:
            raise Refusal.MATCH_OVER.error()
        if (name := _name_of(move)) not in _MOVES:
            raise Refusal.UNKNOWN_MOVE.error()
        stage, play = _MOVES[name]
        if state.stage is not stage:
            raise Refusal.NOT_NOW.error()
        return play(state, move)

    def view(self, state: State, viewer: Viewer) -> View:
        return view_of(state, viewer)

    def draw(self, state: State) -> Draw | None:
        if state.stage is Stage.CAST:
            return cast_draw(state)
        if state.stage is Stage.DEAL:
            return Draw(
                _second_holders(state),
                lambda order: {"do": "deal", "second_note": order[0]},
                choosable=True,
            )
        return None

    def phase(self, state: State) -> Phase:
        number, stage = len(state.turns), state.stage
        if stage is not Stage.WRITE:
            return Phase(number, stage.value)
        waiting = tuple(seat for seat in state.in_play if seat not in state.turns[-1].notes)
        return Phase(number, stage.value, state.in_play, waiting, {"do": "collect"})

    def legal_moves(self, state: State, seat: int) -> list[Move]:
        actions = open_actions(state, seat) if _is_seat(seat, state) else {}
        return [
            move_for(seat, action, target)
            for action, targets in actions.items()
            for target in targets or (None,)
        ]

    def side_moves(self, state: State, seat: int) -> list[Move]:
        writing = state.stage is Stage.WRITE and _is_seat(seat, state) and seat in state.in_play
        if not (writing and state.options.confinement):
            return []
        return [accusation(seat, target) for target in (*state.in_play, None) if target != seat]

    def is_side_move(self, move: Move) -> bool:
        return _name_of(move) == ACCUSE

    def stands_accused(self, state: State) -> tuple[int, tuple[int, ...]] | None:
        """From half way to confinement, so that an answer can still change minds."""
        if state.stage is not Stage.WRITE:
            return None
        accusations = state.turns[-1].accusations
        eligible = set(state.in_play) - {state.confined_in(len(state.turns))}
        half = (state.options.accusers_needed(len(state.in_play)) + 1) // 2
        seat = most_accused(accusations, eligible, max(2, half))
        return None if seat is None else (seat, tally_of(accusations)[seat])

    def mover(self, state: State, move: Move) -> int | None:
        seat = move.get("seat") if _name_of(move) in (*_ACTIONS, ACCUSE) else None
        return seat if _is_seat(seat, state) else None

    def in_play(self, state: State) -> tuple[int, ...]:
        return state.in_play

    def characters(self, state: State) -> tuple[str, ...]:
        return tuple(character.value for character in state.characters)

    def claimable(self, state: State) -> tuple[str, ...]:
        return tuple(sorted(set(self.characters(state))))

    def resolved(self, state: State) -> int:
        return len(state.collections)

    def outcome(self, state: State) -> Outcome | None:
        if not state.ending:
            return None
        return Outcome(state.ending.value, winners(state), len(state.turns), self.characters(state))

    def report(self, state: State) -> dict[str, Any]:
        return {
            "ending": state.ending.value if state.ending else None,
            "winners": list(winners(state)),
            "turns": [
                _report(state, turn, turn.collection) for turn in state.turns if turn.collection
            ],
        }


def _name_of(move: object) -> str:
    name = move.get("do") if isinstance(move, dict) else None
    return name if isinstance(name, str) else ""


def _is_seat(value: object, state: State) -> TypeGuard[int]:
    return type(value) is int and 0 <= value < state.seats


def _first_holder(state: State) -> int:
    borrower = state.collections[-1].borrower if state.turns else None
    return state.kira if borrower is None else borrower


def _second_holders(state: State) -> tuple[int, ...]:
    """Never empty: L, Near or Mello is in play for as long as the match goes on."""
    barred = (state.kira, _first_holder(state))
    return tuple(seat for seat in state.in_play if seat not in barred)


def _deal(state: State, move: Move) -> Step:
    first, second = _first_holder(state), move.get("second_note")
    if not _is_seat(second, state) or second not in _second_holders(state):
        raise Refusal.BAD_DEAL.error()
    number = len(state.turns) + 1
    return replace(state, turns=(*state.turns, Turn(first, second))), [
        Event("turn", {"turn": number}),
        Event("deal", {"turn": number, "first_note": first, "second_note": second}, ()),
    ]


def _write(state: State, move: Move) -> Step:
    action, seat, target = Action(move["do"]), move.get("seat"), move.get("target")
    if not _is_seat(seat, state):
        raise Refusal.NO_SUCH_SEAT.error()
    if seat not in state.in_play:
        raise Refusal.YOU_ARE_OUT.error()
    if refusal := _against_note(state, seat, action, target):
        raise refusal.error()
    turn = state.turns[-1]
    written = replace(turn, notes={**turn.notes, seat: Note(action, target)})
    data = {"turn": len(state.turns), "seat": seat, "action": action.value, "target": target}
    return replace(state, turns=(*state.turns[:-1], written)), [Event("note", data, (seat,))]


def _against_note(state: State, seat: int, action: Action, target: object) -> Refusal | None:
    if action is Action.BLANK:
        return None if target is None else Refusal.BAD_TARGET
    if not _is_seat(target, state):
        return Refusal.BAD_TARGET
    hand = hand_of(state, seat)
    return hand.against_action(action) or hand.against_target(action, target)


def _accuse(state: State, move: Move) -> Step:
    seat, target = move.get("seat"), move.get("target")
    if not state.options.confinement:
        raise Refusal.NO_CONFINEMENT.error()
    if not _is_seat(seat, state):
        raise Refusal.NO_SUCH_SEAT.error()
    if seat not in state.in_play:
        raise Refusal.YOU_ARE_OUT.error()
    if target is not None and (refusal := _against_accused(state, seat, target)):
        raise refusal.error()
    turn = state.turns[-1]
    accusations = dict(turn.accusations)
    if accusations.get(seat) != target:
        accusations.pop(seat, None)
    if target is not None:
        accusations[seat] = target
    turns = (*state.turns[:-1], replace(turn, accusations=accusations))
    data = {"turn": len(turns), "seat": seat, "target": target}
    return replace(state, turns=turns), [Event("accusation", data)]


def _against_accused(state: State, seat: int, target: object) -> Refusal | None:
    if not _is_seat(target, state):
        return Refusal.BAD_TARGET
    if target not in state.in_play:
        return Refusal.TARGET_OUT
    return Refusal.NOT_YOURSELF if target == seat else None


def _collect(state: State, move: Move) -> Step:
    after = collect(state)
    done = after.collections[-1]
    turn = {"turn": done.news.turn}
    news = {
        "arrested": list(done.news.arrested),
        "exposed": [[found.seat, found.character.value] for found in done.news.exposed],
        "killed": list(done.news.killed),
    }
    events = [Event("collection", turn | news | _confinement(state, done))]
    for found in done.evidence:
        data = {"seat": found.investigator, "against": found.against, "source": found.source.value}
        events.append(Event("evidence", turn | data, (found.investigator,)))
    events += [Event("yellow_card", turn | {"seat": seat}, (seat,)) for seat in done.yellow_cards]
    if after.ending:
        events.append(Event("end", {"ending": after.ending.value}))
    return after, events


def _report(state: State, turn: Turn, done: Collection) -> dict[str, Any]:
    return {
        "death_notes": sorted((turn.first_holder, turn.second_holder)),
        "arrested": list(done.news.arrested),
        "exposed": [found.seat for found in done.news.exposed],
        "killed": list(done.news.killed),
        "yellow_cards": list(done.yellow_cards),
        "evidence": sorted([found.investigator, found.against] for found in done.evidence),
        **_confinement(state, done),
    }


def _confinement(state: State, done: Collection) -> dict[str, list[int]]:
    if not state.options.confinement:
        return {}
    return {"confined": [] if done.news.confined is None else [done.news.confined]}


_ACTIONS = frozenset(action.value for action in Action)
_MOVES = {
    "cast": (Stage.CAST, apply_cast),
    "deal": (Stage.DEAL, _deal),
    "collect": (Stage.WRITE, _collect),
    ACCUSE: (Stage.WRITE, _accuse),
    **dict.fromkeys(_ACTIONS, (Stage.WRITE, _write)),
}
