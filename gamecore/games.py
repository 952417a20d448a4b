"""The games, listed: each one's rules, length, computer players and achievements."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from gamecore.achievements import deathnote as deathnote_achievements
from gamecore.achievements import phantom as phantom_achievements
from gamecore.achievements.base import Assessment, Judge, Riddle
from gamecore.ai import deathnote as deathnote_players
from gamecore.ai import phantom as phantom_players
from gamecore.ai.base import Claim, Grounds, Level, SideStrategy, Strategy, Talker
from gamecore.ai.deathnote import reasons as deathnote_reasons
from gamecore.ai.deathnote import talk as deathnote_talk
from gamecore.ai.deathnote.accusing import accuse
from gamecore.ai.deathnote.first_case import DeathNoteScript
from gamecore.ai.phantom.first_case import PhantomScript
from gamecore.ai.script import Script
from gamecore.rules import deathnote, phantom
from gamecore.rules.base import AnyRules, Length, Move
from gamecore.rules.deathnote.length import DeathNoteLength
from gamecore.rules.phantom.length import PhantomLength


@dataclass(frozen=True)
class Game:
    rules: AnyRules
    length: Length
    strategies: Mapping[Level, Strategy]
    """For the easy and the hard computer players."""
    judge: Judge = lambda view, history: Assessment()
    talker: Talker | None = None
    """What computer players say. Only a game that has one has questions and claims."""
    side_strategy: SideStrategy | None = None
    """For a game whose rules have side moves."""
    script: Script | None = None
    """Of its first case, if it has one."""
    grounds: Grounds | None = None
    """The public facts that its talker can give as reasons."""
    scores: Callable[[Any], Sequence[int]] | None = None
    """By seat, from the group's view. With these and a `final_move`, it can have tournaments."""
    riddles: Mapping[str, Riddle] = field(default_factory=dict)
    """What watchers and players who are out may guess."""


DEATH_NOTE = Game(
    deathnote.RULES,
    DeathNoteLength(),
    deathnote_players.STRATEGIES,
    deathnote_achievements.assess,
    deathnote_talk,
    accuse,
    script=DeathNoteScript(),
    riddles=deathnote_achievements.RIDDLES,
    grounds=deathnote_reasons,
)
PHANTOM = Game(
    phantom.RULES,
    PhantomLength(),
    phantom_players.STRATEGIES,
    phantom_achievements.assess,
    script=PhantomScript(),
    scores=lambda view: view.scores,
    riddles=phantom_achievements.RIDDLES,
)

GAMES: dict[str, Game] = {game.rules.key: game for game in (DEATH_NOTE, PHANTOM)}
GAME_KEYS = tuple(GAMES)
DEFAULT_GAME = GAME_KEYS[0]
TOURNAMENT_GAMES = tuple(
    key for key, game in GAMES.items() if game.scores and game.length.final_move
)


def rules_for(game: str) -> AnyRules:
    return GAMES[game].rules


def length_for(game: str) -> Length:
    return GAMES[game].length


def talker_for(game: str) -> Talker:
    talker = GAMES[game].talker
    if talker is None:
        raise LookupError(f"{game} has no questioning")
    return talker


def script_for(game: str) -> Script:
    script = GAMES[game].script
    if script is None:
        raise LookupError(f"{game} has no first case")
    return script


def scores_in(game: str, view: Any) -> Sequence[int]:
    scores = GAMES[game].scores
    if scores is None:
        raise LookupError(f"{game} has no scores")
    return scores(view)


def choose_move(
    game: str,
    level: Level,
    view: Any,
    legal: Sequence[Move],
    generator: Random,
    claims: Sequence[Claim] = (),
) -> Move:
    """The legal move that a computer player of this level makes."""
    if level == Level.RANDOM or len(legal) == 1:
        return generator.choice(legal)
    return GAMES[game].strategies[level](view, legal, claims, generator)


def choose_side_move(
    game: str,
    level: Level,
    view: Any,
    legal: Sequence[Move],
    generator: Random,
    claims: Sequence[Claim] = (),
) -> Move | None:
    """The side move that a computer player of this level makes now, if any."""
    strategy = GAMES[game].side_strategy
    if not legal or strategy is None:
        return None
    if level == Level.RANDOM:
        return generator.choice(legal)
    return strategy(view, claims, level, generator)
