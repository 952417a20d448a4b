"""One demo tournament: two heats, and a final of their best."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from random import Random

from adminpanel.demo.circles import Circle
from adminpanel.demo.sitting import Sitting
from gamecore.actions import offline_matches
from gamecore.models import FINAL_TABLE, Match, Player, Tournament
from gamecore.queries import tournaments

GAME = "phantom"
MATCHES = 3
_BREAK = timedelta(minutes=1)


def play(circle: Circle, opened_at: datetime, dice: Random) -> list[Match]:
    people = dice.sample(circle.people[:-1], min(len(circle.people) - 1, 8))
    tournament = offline_matches.store_tournament(circle.room, GAME, people, opened_at)
    heats = [_table(circle, tournament, n + 1, people[n::2], opened_at, dice) for n in range(2)]
    finalists = [entrant.player for entrant in tournaments.finalists(tournament)]
    after_the_heats = max(heat.ended_at or opened_at for heat in heats) + _BREAK
    final = _table(circle, tournament, FINAL_TABLE, finalists, after_the_heats, dice)
    offline_matches.end_tournament(tournament, final)
    return [*heats, final]


def _table(
    circle: Circle,
    tournament: Tournament,
    number: int,
    people: Sequence[Player],
    opened_at: datetime,
    dice: Random,
) -> Match:
    while True:
        sitting = Sitting(circle, GAME, opened_at, dice, people)
        sitting.play()
        if sitting.table.match.ending and not any(seat.absence for seat in sitting.table.seats):
            sitting.table.update(tournament_id=tournament.pk, table_number=number, in_private=True)
            return sitting.table.store()
