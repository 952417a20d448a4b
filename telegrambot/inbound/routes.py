"""Which handler gets which command, tap, start link and reply."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Flag, auto
from typing import Any, TypeVar

from telegrambot.screens.base import Answer

Handler = Callable[..., Answer | None]
AnyHandler = TypeVar("AnyHandler", bound=Handler)


class Where(Flag):
    GROUP = auto()
    PRIVATE = auto()
    ANYWHERE = GROUP | PRIVATE


@dataclass(frozen=True)
class Command:
    handle: Handler
    where: Where


commands: dict[str, Command] = {}
taps: dict[str, Handler] = {}
starts: dict[str, Handler] = {}
replies: dict[str, Handler] = {}


def on_command(name: str, where: Where) -> Callable[[AnyHandler], AnyHandler]:
    """`handler(request, text)`, with what was typed after the command."""

    def register(handler: AnyHandler) -> AnyHandler:
        _add(commands, name, Command(handler, where))
        return handler

    return register


def on_tap(verb: str) -> Callable[[AnyHandler], AnyHandler]:
    """`handler(request, *arguments)`. The arguments are strings, and a client can make them up."""
    return _registrar(taps, verb)


def on_start(prefix: str) -> Callable[[AnyHandler], AnyHandler]:
    """`handler(request, rest)`, for the start parameter `prefix_rest`."""
    return _registrar(starts, prefix)


def on_reply(screen: str) -> Callable[[AnyHandler], AnyHandler]:
    """`handler(request, text, row)`, for a reply to the `Outgoing` row that showed this screen."""
    return _registrar(replies, screen)


def _registrar(routes: dict[str, Handler], key: str) -> Callable[[AnyHandler], AnyHandler]:
    def register(handler: AnyHandler) -> AnyHandler:
        _add(routes, key, handler)
        return handler

    return register


def _add(routes: dict[str, Any], key: str, route: object) -> None:
    if key in routes:
        raise ValueError(f"{key} has two handlers")
    routes[key] = route
