"""One match between computer players."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from time import process_time
from typing import Any

from gamecore import games
from gamecore.ai.base import Level
from gamecore.chance import roll
from gamecore.games import rules_for
from gamecore.lab.plan import Plan
from gamecore.lab.tally import Tally
from gamecore.rules.base import AnyRules, Move

Decide = Callable[[Any, int], Move]
"""A state and a seat that must move in it, to that seat's move."""
DecideAside = Callable[[Any, int], Move | None]
"""The same for a side move, which the seat need not make."""


def play_out(
    rules: AnyRules, state: Any, decide: Decide, chance: Random, aside: DecideAside | None = None
) -> Iterator[tuple[Move, Any]]:
    """Each move until the match ends, with the state after it."""
    while rules.outcome(state) is None:
        if draw := rules.draw(state):
            move = roll(draw, chance)
        elif (phase := rules.phase(state)).waiting:
            if aside and phase.closing_move and rules.side_moves(state, phase.waiting[0]):
                for chooser, seat in _in_a_real_order(phase.waiting, decide, aside, chance):
                    if made := chooser(state, seat):
                        state, _ = rules.apply(state, made)
                        yield made, state
                continue
            move = decide(state, phase.waiting[0])
        elif phase.closing_move:
            move = phase.closing_move
        else:
            raise RuntimeError(f"{rules.key} is stuck in phase {phase.kind!r}")
        state, _ = rules.apply(state, move)
        yield move, state


def _in_a_real_order(
    seats: Sequence[int], decide: Decide, aside: DecideAside, chance: Random
) -> Iterator[tuple[DecideAside, int]]:
    """As a match's timers have it: a side move and the move owed, and later a second look."""
    # One draw whatever the number of seats, so that two line-ups keep the same deals for longer.
    order = Random(chance.random())
    for seat in order.sample(seats, len(seats)):
        yield aside, seat
        yield decide, seat
    for seat in order.sample(seats, len(seats)):
        yield aside, seat


def play_matches(plan: Plan, numbers: Iterable[int]) -> Tally:
    tally = Tally()
    for number in numbers:
        _play_match(plan, number, tally)
    return tally


def _play_match(plan: Plan, number: int, tally: Tally) -> None:
    rules = rules_for(plan.game)
    # A match depends on its number alone, not on the process that plays it. Chance has a
    # generator of its own, so that two line-ups with one seed start from the same deals.
    chance = Random(f"{plan.seed}/{number}/chance")
    choices = Random(f"{plan.seed}/{number}/choices")

    def level_of(state: Any, seat: int) -> Level:
        if plan.character_levels:
            return plan.character_levels.get(rules.characters(state)[seat], plan.levels[seat])
        return plan.levels[seat]

    def decide(state: Any, seat: int) -> Move:
        level = level_of(state, seat)
        legal = rules.legal_moves(state, seat)
        if level is Level.RANDOM or len(legal) == 1:
            return choices.choice(legal)
        began = process_time()
        move = games.choose_move(plan.game, level, rules.view(state, seat), legal, choices)
        tally.add_decision(level, process_time() - began)
        return move

    def aside(state: Any, seat: int) -> Move | None:
        level, legal = level_of(state, seat), rules.side_moves(state, seat)
        began = process_time()
        move = games.choose_side_move(plan.game, level, rules.view(state, seat), legal, choices)
        if move and level is not Level.RANDOM:
            tally.add_decision(level, process_time() - began)
        return move

    start = rules.start(len(plan.levels), plan.options)
    for _, state in play_out(rules, start, decide, chance, aside):
        if outcome := rules.outcome(state):
            tally.add_outcome(outcome)
