"""A match's first move: who is who, and which Xs Kira sees through."""

from collections.abc import Sequence

from msgspec.structs import replace

from gamecore.rules.base import Draw, Event, Move
from gamecore.rules.deathnote.cast import REQUIRED, Character, cast_for, repeats_a_name
from gamecore.rules.deathnote.refusals import Refusal
from gamecore.rules.deathnote.state import State

_SEEN_X = "seen x"
"""Shuffled in among the characters, so that one draw settles both."""


def cast_draw(state: State) -> Draw:
    cast = cast_for(state.seats, state.options.cast)
    cards = [character.value for character in cast]
    for _ in range(state.options.xs_seen(cast)):
        cards[cards.index(Character.X)] = _SEEN_X
    return Draw(tuple(cards), _cast_move)


def _cast_move(cards: Sequence[str]) -> Move:
    roles = [Character.X.value if card == _SEEN_X else card for card in cards]
    seen = [seat for seat, card in enumerate(cards) if card == _SEEN_X]
    return {"do": "cast", "roles": roles} | ({"seen": seen} if seen else {})


def apply_cast(state: State, move: Move) -> tuple[State, list[Event]]:
    roles = move.get("roles")
    if not isinstance(roles, list | tuple) or len(roles) != state.seats:
        raise Refusal.BAD_CAST.error()
    if not all(role in tuple(Character) for role in roles):
        raise Refusal.BAD_CAST.error()
    characters = tuple(map(Character, roles))
    if repeats_a_name(characters) or not set(REQUIRED) <= set(characters):
        raise Refusal.BAD_CAST.error()
    seen = _seen(characters, state.options.xs_seen(characters), move.get("seen"))
    data = {"roles": list(roles)} | ({"seen": list(seen)} if seen else {})
    return replace(state, characters=characters, seen=seen), [Event("cast", data, ())]


def _seen(characters: Sequence[Character], count: int, given: object) -> tuple[int, ...]:
    xs = [seat for seat, character in enumerate(characters) if character is Character.X]
    if given is None or not count:
        return tuple(xs[:count])
    if not isinstance(given, list | tuple) or len(given) != count:
        raise Refusal.BAD_SEEN.error()
    seen = {seat for seat in given if type(seat) is int and seat in xs}
    if len(seen) != count:
        raise Refusal.BAD_SEEN.error()
    return tuple(sorted(seen))
