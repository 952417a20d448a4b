"""Making a move: apply the rules, store the result, and open the next phase when it is due."""

from django.utils import timezone

from gamecore import chance
from gamecore.actions import timers
from gamecore.actions.turns import clock, endings, idling, no_shows, scripted_moves, speaking_times
from gamecore.models import Match, MatchEvent, MatchMove, Player, Seat
from gamecore.presenter import presenter
from gamecore.queries import maintenance
from gamecore.refusal import Refusal
from gamecore.rules.base import Draw, Event, IllegalMove, Move
from gamecore.table import Table

Source = MatchMove.Source

# How long the moderator of a quick match may think about a draw.
DRAW_SECONDS = 120


def begin(table: Table) -> None:
    """Turn a lobby, whose seats are settled, into a running match."""
    if not table.match.slow:
        maintenance.require_off()
    try:
        table.state = table.rules.start(len(table.seats), table.match.options)
    except IllegalMove as illegal:
        raise _refusal(table, illegal) from None
    for number, seat in enumerate(table.seats):
        table.update_seat(seat, number=number)
    timers.cancel(table, "lobby_expiry")
    table.update(status=Match.Status.RUNNING, began_at=timezone.now(), seat_count=len(table.seats))
    if draw := table.rules.draw(table.state):
        apply_move(table, _roll(table, draw), Source.CHANCE)
    presenter().match_began(table)
    go_to_next_phase(table)


def make_move(table: Table, player: Player, phase: int, move: Move) -> None:
    """A person's move, from a button that was made in `phase`."""
    seat = table.own_seat(player)
    table.require_phase(phase)
    if table.rules.mover(table.state, move) != seat.number:
        raise Refusal("not_your_move")
    scripted_moves.require_in_story(table, seat, move)
    no_shows.note_act(table, seat)
    idling.note_sign_of_life(table)
    if seat.missed_in_a_row and not table.rules.is_side_move(move):
        table.update_seat(seat, missed_in_a_row=0)
    advance(table, move, Source.PERSON, seat)


def set_ready(table: Table, player: Player, phase: int, *, ready: bool) -> None:
    seat = table.own_seat(player)
    table.require_phase(phase)
    if not can_close_early(table):
        raise Refusal("no_early_close")
    if seat.number not in table.phase.actors:
        raise Refusal("out_of_play")
    if seat.number in table.phase.waiting:
        raise Refusal("move_before_ready")
    idling.note_sign_of_life(table)
    if ready != (seat.ready_phase == phase):
        table.add_to_timeline("ready" if ready else "unready", seat)
    table.update_seat(seat, ready_phase=phase if ready else None)
    presenter().private_choice_changed(table, seat)
    close_if_ready(table)


def can_close_early(table: Table) -> bool:
    match = table.match
    return table.phase.closing_move is not None and match.collects_when_ready


def close_if_ready(table: Table) -> None:
    phase = table.phase
    people = [seat for seat in table.people if seat.number in phase.actors]
    ready = people and all(seat.ready_phase == phase.number for seat in people)
    if ready and not phase.waiting and can_close_early(table):
        close_phase(table)


def close_phase(table: Table) -> None:
    """End a phase in which all move at once, with the moves that have been made so far."""
    move = table.phase.closing_move
    if move is None:
        raise Refusal("nothing_to_collect")
    advance(table, move, Source.HOST)


def advance(table: Table, move: Move, source: Source, seat: Seat | None = None) -> None:
    before, state_before = table.phase, table.state
    events = apply_move(table, move, source, seat)
    if table.state == state_before:
        return
    if table.rules.is_side_move(move):
        presenter().moved(table, seat, events)
        speaking_times.plan_summons(table)
        if seat is not None:
            speaking_times.plan_after_side_move(table, seat)
        return
    if seat is not None and seat.number in before.waiting:
        presenter().move_no_longer_owed(table, seat)
    presenter().moved(table, seat, events)
    after = table.phase
    if not after.actors or (after.number, after.actors) != (before.number, before.actors):
        go_to_next_phase(table)
    else:
        close_if_ready(table)


def go_to_next_phase(table: Table) -> None:
    """Make the chance moves that are due, then open the next phase or end the match."""
    match = table.match
    timers.cancel_phase_timers(table)
    while (draw := table.rules.draw(table.state)) is not None:
        if draw.choosable and match.moderated:
            table.update(deadline=None, seconds_left=None)
            seconds = max(DRAW_SECONDS, _coming_turn_seconds(match) / 4)
            timers.set_phase_timer(table, "draw", match.pace.after_quiet(timers.after(seconds)))
            presenter().draw_awaited(table)
            return
        events = apply_move(table, _roll(table, draw), Source.CHANCE)
        presenter().moved(table, None, events)
    if outcome := table.rules.outcome(table.state):
        endings.finish(table, outcome)
        return
    table.update(phase=table.phase.number, deadline=None, seconds_left=None)
    presenter().phase_opened(table)
    clock.start_when_delivered(table)


def _roll(table: Table, draw: Draw) -> Move:
    if table.match.guided:
        return scripted_moves.next_draw(table)
    return chance.roll(draw, chance.secure)


def _coming_turn_seconds(match: Match) -> float:
    now = timezone.now()
    until_fixed_time = (match.pace.deadline(now) - now).total_seconds()
    return until_fixed_time if match.daily_at else match.turn_seconds


def apply_move(table: Table, move: Move, source: Source, seat: Seat | None = None) -> list[Event]:
    """Only store the move, its events and the new state. `advance` does all that follows."""
    match = table.match
    try:
        state, events = table.rules.apply(table.state, move)
    except IllegalMove as illegal:
        raise _refusal(table, illegal) from None
    if state == table.state:
        return []  # The same move again, from a double tap.
    table.state = state
    table.update(state=table.rules.dump(state), move_count=match.move_count + 1)
    made = MatchMove(
        match=match,
        number=match.move_count,
        phase=match.phase,
        seat_number=seat.number if seat else None,
        source=source,
        data=move,
    )
    table.insert(made)
    happened = [
        MatchEvent(
            match=match,
            move_number=match.move_count,
            kind=event.kind,
            data=event.data,
            audience=event.audience,
        )
        for event in events
    ]
    table.insert(*happened)
    return events


def _refusal(table: Table, illegal: IllegalMove) -> Refusal:
    return Refusal(f"{table.match.game}.{illegal.code}")
