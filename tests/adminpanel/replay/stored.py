"""Matches put straight into the database, from their moves."""

import secrets
from datetime import timedelta
from random import Random

from django.utils import timezone

from gamecore import chance
from gamecore.games import rules_for
from gamecore.models import Match, MatchMove, Player, Room, Seat
from gamecore.rules.deathnote import cast_for

NAMES = ["Mina", "Joon", "서연", "Theo", "Hana", "Omar"]
FIRST_TELEGRAM_ID = 8_765_432_100


def store(game, labels, moves, options=None, *, status="abandoned"):
    """Ended if the moves end it, and otherwise of the given status."""
    rules, now = rules_for(game), timezone.now()
    room = Room.objects.create(chat_id=-FIRST_TELEGRAM_ID - Room.objects.count(), title="Club")
    match = Match(room=room, game=game, options=options or {}, turn_seconds=60, began_at=now)
    state, rows = rules.start(len(labels), match.options), []
    for number, move in enumerate(moves, 1):
        seat = rules.mover(state, move)
        source = "chance" if rules.draw(state) else "host" if seat is None else "person"
        rows.append(
            MatchMove(
                match=match,
                number=number,
                phase=match.phase,
                seat_number=seat,
                source=source,
                data=move,
                created_at=now + timedelta(seconds=number),
            )
        )
        state, _events = rules.apply(state, move)
        if rules.phase(state).actors:
            match.phase = rules.phase(state).number
    match.state, match.move_count, match.status = rules.dump(state), len(rows), status
    if outcome := rules.outcome(state):
        match.status, match.ending = "ended", outcome.ending
        match.replay_key = secrets.token_urlsafe(18)
    match.ended_at = None if match.live else now
    match.save()
    MatchMove.objects.bulk_create(rows)
    first = FIRST_TELEGRAM_ID + Player.objects.count()
    for number, label in enumerate(labels):
        player = Player.objects.create(telegram_id=first + number, name=label)
        won = outcome and number in outcome.winners
        Seat.objects.create(match=match, number=number, label=label, player=player, won=won)
    return match


def cast(seats):
    """Kira, L, Near, Mello, Misa and Mikami, in that order."""
    return {"do": "cast", "roles": [character.value for character in cast_for(seats)]}


def turn(second, *notes):
    """Each note is (seat, action) or (seat, action, target)."""
    written = [dict(zip(("seat", "do", "target"), note, strict=False)) for note in notes]
    return [{"do": "deal", "second_note": second}, *written, {"do": "collect"}]


# Near blocks Kira while L traces Misa's kill of Mikami; then Near arrests Kira.
SHORT_STORY = [
    cast(6),
    *turn(
        4,
        (0, "kill", 3),
        (0, "kill", 1),
        (1, "trace", 5),
        (2, "block", 0),
        (3, "suspect", 2),
        (4, "kill", 5),
        (5, "borrow", 0),
    ),
    *turn(3, (0, "kill", 2), (1, "blank"), (2, "arrest", 0)),
]


def at_random(game, seats, options=None, *, seed=0, allow=lambda move: True):
    rules, dice, moves = rules_for(game), Random(seed), []
    state = rules.start(seats, options or {})
    while not rules.outcome(state):
        phase = rules.phase(state)
        if draw := rules.draw(state):
            move = chance.roll(draw, dice)
        elif phase.waiting:
            move = dice.choice([*filter(allow, rules.legal_moves(state, phase.waiting[0]))])
        else:
            move = phase.closing_move
        state, _events = rules.apply(state, move)
        moves.append(move)
    return moves


def longest_deathnote(labels):
    """Nobody dies, so everybody writes in each of twenty turns."""
    options = {"max_turns": 20}
    moves = at_random("deathnote", len(labels), options, allow=lambda move: move["do"] != "kill")
    return store("deathnote", labels, moves, options)
