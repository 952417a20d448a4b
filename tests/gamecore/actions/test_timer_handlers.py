from typing import get_args

from gamecore.actions import timer_handlers, timers


def test_every_kind_of_timer_has_a_handler():
    assert set(timer_handlers.HANDLERS) == set(get_args(timers.Kind))
    assert set(timer_handlers.TOURNAMENT_HANDLERS) == set(get_args(timers.TournamentKind))
    assert set(timers.WAIT_FOR_TAPS) <= {*get_args(timers.Kind), *get_args(timers.TournamentKind)}
