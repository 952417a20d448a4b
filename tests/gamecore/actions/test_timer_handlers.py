from typing import get_args

from gamecore.actions import timer_handlers, timers


def test_every_kind_of_timer_has_a_handler():
    assert set(timer_handlers.HANDLERS) == set(get_args(timers.Kind))
    assert set(timers.WAIT_FOR_TAPS) <= set(timer_handlers.HANDLERS)
