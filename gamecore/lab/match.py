"""One match between computer players."""

from collections.abc import Callable, Iterable, Iterator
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


def play_out(
    rules: AnyRules, state: Any, decide: Decide, chance: Random
) -> Iterator[tuple[Move, Any]]:
    """Each move until the match ends, with the state after it."""
    while rules.outcome(state) is None:
        if draw := rules.draw(state):
            move = roll(draw, chance)
        elif (phase := rules.phase(state)).waiting:
            move = decide(state, phase.waiting[0])
        elif phase.closing_move:
            move = phase.closing_move
        else:
            raise RuntimeError(f"{rules.key} is stuck in phase {phase.kind!r}")
        state, _ = rules.apply(state, move)
        yield move, state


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

    def decide(state: Any, seat: int) -> Move:
        level = plan.levels[seat]
        if plan.character_levels:
            level = plan.character_levels.get(rules.characters(state)[seat], level)
        legal = rules.legal_moves(state, seat)
        if level is Level.RANDOM or len(legal) == 1:
            return choices.choice(legal)
        began = process_time()
        move = games.choose_move(plan.game, level, rules.view(state, seat), legal, choices)
        tally.add_decision(level, process_time() - began)
        return move

    start = rules.start(len(plan.levels), plan.options)
    for _, state in play_out(rules, start, decide, chance):
        if outcome := rules.outcome(state):
            tally.add_outcome(outcome)
