"""Finished matches, made through the rules and the ending but without Telegram's round trips."""

import random

from django.utils import timezone

from gamecore import chance
from gamecore.actions.turns import endings
from gamecore.games import rules_for
from gamecore.models import Match, MatchMove, Player, Room, Seat
from gamecore.models.standings import Result
from gamecore.table import locked_table

CAST = ["kira", "l", "near", "mello"]
COLLECT = {"do": "collect"}


def note(seat, action, target):
    return {"do": action, "seat": seat, "target": target}


def deal(second):
    return {"do": "deal", "second_note": second}


def cast(roles=CAST):
    return {"do": "cast", "roles": list(roles)}


MELLO_WINS = [cast(), deal(3), note(3, "kill", 0), COLLECT]


def room(chat_id=-1, **fields):
    return Room.objects.create(chat_id=chat_id, title=f"Room {-chat_id}", **fields)


def people(count):
    first = Player.objects.count() + 1
    return [Player.objects.create(telegram_id=n, name=f"P{n}") for n in range(first, first + count)]


def random_moves(game, seats, seed, prefer=lambda state: None):
    """A whole match. `prefer(state)` may give a seat's move."""
    rules, dice, moves = rules_for(game), random.Random(seed), []
    state = rules.start(seats, {})
    while not rules.outcome(state):
        phase = rules.phase(state)
        if draw := rules.draw(state):
            moves.append(chance.roll(draw, dice))
        elif phase.waiting:
            moves.append(prefer(state) or dice.choice(rules.legal_moves(state, phase.waiting[0])))
        else:
            moves.append(phase.closing_move)
        state, _events = rules.apply(state, moves[-1])
    return moves


def played(where, players, moves=MELLO_WINS, game="deathnote", *, absences=(), **fields):
    """A match with all its moves made, about to end. None is a computer player."""
    rules = rules_for(game)
    state, rows = rules.start(len(players), {}), []
    for number, move in enumerate(moves, 1):
        seat = rules.mover(state, move)
        by_person = seat is not None and players[seat] and seat not in absences
        source = "person" if by_person else "computer"
        phase = rules.phase(state).number
        rows.append(
            MatchMove(number=number, phase=phase, seat_number=seat, source=source, data=move)
        )
        state, _events = rules.apply(state, move)
    match = Match.objects.create(
        room=where,
        game=game,
        status="running",
        slow=True,
        turn_seconds=3600,
        began_at=timezone.now(),
        state=rules.dump(state),
        move_count=len(moves),
        **fields,
    )
    for row in rows:
        row.match = match
    MatchMove.objects.bulk_create(rows)
    Seat.objects.bulk_create(
        Seat(
            match=match,
            number=number,
            player=player,
            label=player.name if player else f"🤖 {number}",
            absence=dict(absences).get(number, ""),
        )
        for number, player in enumerate(players)
    )
    return match


def finish(match):
    with locked_table(pk=match.pk) as table:
        endings.finish(table, table.rules.outcome(table.state))
    return table.match


def ended(*arguments, **options):
    return finish(played(*arguments, **options))


def books(where):
    """Every number that the room's standings hold."""
    results = Result.objects.filter(match__room=where, match__voided=False)
    return (
        sorted(where.ratings.values_list("game", "player", "mu", "sigma", "matches", "wins")),
        sorted(where.careers.values_list("player", "finished", "streak", "achievements")),
        sorted(results.values_list("match", "player", "points_before", "points_after", "unlocked")),
    )
