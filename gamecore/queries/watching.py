"""Who may watch a match, what they and those who are out may guess, and how they have done."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Q, QuerySet

from gamecore.achievements.base import Asked
from gamecore.db.prepared import Prepared
from gamecore.games import GAMES
from gamecore.models import PLAYING, Guess, Match, Player, Seat, Watcher
from gamecore.rules.base import Onlooker
from gamecore.table import Table

Guesser = Seat | Watcher

_guesses_of = Prepared(
    lambda match_id, player_id, riddle: (
        _guesses(match_id, riddle)
        .filter(Q(seat__player_id=player_id) | Q(watcher__player_id=player_id))
        .values_list("phase", "target")
    )
)


class Score(NamedTuple):
    right: int
    made: int


def may_watch(table: Table, player: Player) -> bool:
    """Not somebody who is away from their seat and could come back, nor who has seen everything."""
    return table.seat_of(player) is None and table.match.moderator_id != player.pk


def open_riddles(table: Table) -> dict[str, Asked]:
    """By key. They follow from the group's view, so they are the same for everybody."""
    if table.match.status not in PLAYING:
        return {}
    view, riddles = table.view(Onlooker.GROUP), GAMES[table.match.game].riddles
    return {key: asked for key, riddle in riddles.items() if (asked := riddle.asked(view))}


def guesses_of(match: Match, player: Player, riddle: str) -> dict[int, int]:
    """Their targets by turn. For their eyes only, until the match is over."""
    return {row[0]: row[1] for row in _guesses_of.rows(match.pk, player.pk, riddle)}


def marks(table: Table, riddle: str, guesses: dict[int, int]) -> dict[int, bool]:
    """By turn, whether each was right. Those that the group cannot judge yet are left out."""
    if not guesses:
        return {}
    ended = table.match.status == Match.Status.ENDED
    view = table.view(Onlooker.ALL_SEEING if ended else Onlooker.GROUP)
    solve = GAMES[table.match.game].riddles[riddle].answers
    answers = {turn: solve(view, turn) for turn in sorted(guesses)}
    return {turn: guesses[turn] in right for turn, right in answers.items() if right is not None}


def scores(table: Table, riddle: str) -> list[tuple[Guesser, Score]]:
    """The best first. A watcher who went on to take a seat is no longer one."""
    made: defaultdict[Guesser, dict[int, int]] = defaultdict(dict)
    guesses = _guesses(table.match.pk, riddle).filter(watcher__player__ban=None).order_by("pk")
    for guess in guesses.select_related("seat", "watcher__player"):
        if guess.seat:
            made[guess.seat][guess.phase] = guess.target
        elif guess.watcher and may_watch(table, guess.watcher.player):
            made[guess.watcher][guess.phase] = guess.target
    marked = ((who, marks(table, riddle, theirs)) for who, theirs in made.items())
    scored = [(who, Score(sum(right.values()), len(right))) for who, right in marked if right]
    return sorted(scored, key=lambda entry: (-entry[1].right, entry[1].made))


def _guesses(match_id: int, riddle: str) -> QuerySet[Guess]:
    # Two subqueries, since a join with OR would read every match's guesses.
    seats = Seat.objects.filter(match_id=match_id).values("pk")
    watchers = Watcher.objects.filter(match_id=match_id).values("pk")
    return Guess.objects.filter(Q(seat__in=seats) | Q(watcher__in=watchers), riddle=riddle)
