"""Tells listeners in this process which match may have changed, once that is committed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction

_listeners: list[Callable[[int], object]] = []


@contextmanager
def listening(listener: Callable[[int], object]) -> Iterator[None]:
    """The listener is given the match's id, on the thread that committed."""
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)


def report(match_id: int) -> None:
    for listener in tuple(_listeners):
        transaction.on_commit(partial(listener, match_id), robust=True)
