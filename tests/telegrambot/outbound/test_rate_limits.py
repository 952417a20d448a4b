import random

from telegrambot.outbound.rate_limits import RateLimits

SECONDS = 60


def calls_of_a_sender_that_stalls(seed):
    """When calls begin, if a backlog waits and the process now and then stands for 80 ms."""
    dice, limits = random.Random(seed), RateLimits(enabled=True)
    now, calls = 0.0, []
    while now < SECONDS:
        now = max(now, limits.next_turn()) + (0.08 if dice.random() < 0.05 else 0.001)
        limits.take_turn(now)
        if limits.begin_call(now) is None:
            calls.append(now)
    return calls


def test_stalls_cost_a_backlog_little_of_the_overall_rate():
    assert len(calls_of_a_sender_that_stalls(seed=1)) / SECONDS > 0.91 * 30


def test_making_up_for_stalls_never_puts_30_calls_into_a_second():
    calls = calls_of_a_sender_that_stalls(seed=1)
    assert min(last - first for first, last in zip(calls, calls[29:], strict=False)) > 1
