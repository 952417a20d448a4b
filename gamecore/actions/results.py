"""Works out each person's result in a match that has ended."""

from collections import defaultdict

from gamecore.achievements.base import CULPRIT, SeatHistory, SeatMove
from gamecore.games import GAMES
from gamecore.models import FormerHolder, Guess, Match, MatchMove, Result
from gamecore.rules.base import Onlooker
from gamecore.table import Table


def results_of(table: Table) -> list[Result]:
    """Not saved yet, and without what depends on earlier matches.

    Somebody who was kicked keeps their seat's result, so that no majority gains by a kick.
    Somebody who was carried over and never acted has none.
    """
    match, view = table.match, table.view(Onlooker.ALL_SEEING)
    moves, guesses = _moves_by_seat(match), guesses_by_seat(match)
    results = []
    for seat in table.seats:
        if seat.player_id is None or seat.won is None or seat.carried_over:
            continue
        history = SeatHistory(seat.index, moves[seat.index], guesses[seat.index])
        assessment = GAMES[match.game].judge(view, history)
        results.append(
            Result(
                match=match,
                player_id=seat.player_id,
                character=seat.character,
                score=seat.score,
                won=seat.won,
                walked_out=seat.walked_out,
                suspicions=len(assessment.suspicions),
                suspicions_right=sum(assessment.suspicions),
                guesses=len(assessment.guesses),
                guesses_right=sum(assessment.guesses),
                feats=[] if seat.taken_over else list(assessment.achievements),
            )
        )
    return results + [
        Result(match=match, player_id=former.player_id, won=False, walked_out=True)
        for former in FormerHolder.objects.filter(seat__match=match).order_by("pk")
        if former.lost and former.player_id
    ]


def guesses_by_seat(match: Match) -> defaultdict[int, dict[int, int]]:
    if match.live:
        raise PermissionError("The match is not over.")
    guesses: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for guess in Guess.objects.filter(seat__match=match, riddle=CULPRIT).select_related("seat"):
        if guess.seat:
            guesses[guess.seat.index][guess.phase] = guess.target
    return guesses


def _moves_by_seat(match: Match) -> defaultdict[int, list[SeatMove]]:
    formers = FormerHolder.everyone.filter(seat__match=match)
    held_by_others_until = dict(formers.values_list("seat__number", "last_move"))
    moves: defaultdict[int, list[SeatMove]] = defaultdict(list)
    rows = match.moves.values_list("number", "seat_number", "phase", "data", "source")
    for number, seat, phase, move, source in rows:
        if seat is not None and not match.rules.is_side_move(move):
            own = source == MatchMove.Source.PERSON and number > held_by_others_until.get(seat, 0)
            moves[seat].append(SeatMove(phase, move, own))
    return moves
