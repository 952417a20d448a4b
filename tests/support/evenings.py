"""Quick matches with a chosen winner."""

from functools import cache

from gamecore.games import rules_for
from gamecore.models import Match, Player, Room
from tests.support.standings import MELLO_WINS, finish, played, random_moves


def club(world, count=4, language="en"):
    group, users = world.friends(count, language)
    for user in users:
        world.say(user, "/stats")
    world.say(users[0], "/top", group)
    players = [Player.objects.get(telegram_id=user.id) for user in users]
    return group, users, Room.objects.get(chat_id=group.id), players


def win(room, winner, losers, game="deathnote", **fields):
    """Death Note takes three losers, and the Phantom one. None is a computer player."""
    moves, seat = (MELLO_WINS, 3) if game == "deathnote" else _phantom_with_one_winner()
    match = played(room, [*losers[:seat], winner, *losers[seat:]], moves, game, **fields)
    Match.objects.filter(pk=match.pk).update(slow=False, turn_seconds=60)
    match.moves.filter(seat_number=None).update(source="chance")
    match.moves.filter(data__do="collect").update(source="host")
    return finish(match)


@cache
def _phantom_with_one_winner():
    rules, moves = rules_for("phantom"), random_moves("phantom", 2, seed=1)
    state = rules.start(2, {})
    for move in moves:
        state, _events = rules.apply(state, move)
    (seat,) = rules.outcome(state).winners
    return moves, seat
