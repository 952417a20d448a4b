"""What to simulate, checked before any match is played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from gamecore.ai.base import Level
from gamecore.chance import roll
from gamecore.games import GAMES, rules_for
from gamecore.rules.base import AnyRules, IllegalMove

MAX_MATCHES = 1_000_000


class PlanError(Exception):
    """A simulation that cannot be run, and why."""


@dataclass(frozen=True)
class Plan:
    game: str
    matches: int
    seed: int
    levels: tuple[Level, ...]
    """By seat."""
    options: dict[str, Any]
    character_levels: dict[str, Level]
    """These take the place of the seat's level."""


def make_plan(
    game: str,
    *,
    matches: int,
    seed: int,
    seats: Sequence[str],
    players: int | None = None,
    preset: str | None = None,
    options: Mapping[str, Any] | None = None,
    characters: Mapping[str, str] | None = None,
) -> Plan:
    if game not in GAMES:
        raise PlanError(f"unknown game {game!r}; choose from {', '.join(GAMES)}")
    if not 1 <= matches <= MAX_MATCHES:
        raise PlanError(f"the number of matches must be from 1 to {MAX_MATCHES:,}")
    rules = rules_for(game)
    levels = _seat_levels(rules, seats, players)
    all_options = {**_preset(rules, preset), **(options or {})}
    try:
        state = rules.start(len(levels), all_options)
    except IllegalMove as error:
        raise PlanError(str(error)) from None
    for name in options or {}:
        _check_option_is_known(rules, len(levels), all_options, name)
    character_levels = {name: _level(level) for name, level in (characters or {}).items()}
    if character_levels:
        _check_cast(rules, state, character_levels)
    return Plan(game, matches, seed, levels, all_options, character_levels)


def _level(name: str) -> Level:
    try:
        return Level(name.strip())
    except ValueError:
        raise PlanError(f"unknown level {name!r}; choose from {', '.join(Level)}") from None


def _seat_levels(rules: AnyRules, seats: Sequence[str], players: int | None) -> tuple[Level, ...]:
    levels = tuple(_level(name) for name in seats)
    if players is None:
        players = rules.best_seats if len(levels) == 1 else len(levels)
    if not rules.min_seats <= players <= rules.max_seats:
        raise PlanError(f"{rules.key} takes {rules.min_seats} to {rules.max_seats} players")
    if len(levels) == 1:
        return levels * players
    if len(levels) != players:
        raise PlanError(f"{len(levels)} levels for {players} players; give one, or one a seat")
    return levels


def _preset(rules: AnyRules, name: str | None) -> Mapping[str, Any]:
    name = rules.default_preset if name is None else name
    if name not in rules.presets:
        raise PlanError(f"unknown preset {name!r}; choose from {', '.join(rules.presets)}")
    return rules.presets[name]


def _check_option_is_known(
    rules: AnyRules, players: int, options: Mapping[str, Any], name: str
) -> None:
    """A misspelt option would measure the wrong game in silence.

    Rules ignore the options that they don't know, and refuse a nonsense value for the others.
    """
    try:
        rules.start(players, {**options, name: {"nonsense": None}})
    except IllegalMove:
        return
    raise PlanError(f"{rules.key} has no option {name!r}")


def _check_cast(rules: AnyRules, state: Any, wanted: Mapping[str, Level]) -> None:
    generator = Random(0)
    while draw := rules.draw(state):
        state, _ = rules.apply(state, roll(draw, generator))
    cast = sorted(set(rules.characters(state)))
    for name in wanted:
        if name not in cast:
            choices = f"choose from {', '.join(cast)}" if cast else "this game has none"
            raise PlanError(f"no character {name!r} at this table; {choices}")
