"""Which handler gets which command, tap, start link and reply, and what it answers."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Flag, auto
from functools import cache, partial
from inspect import signature
from typing import TYPE_CHECKING, Concatenate, Generic, TypeVar

from gamecore.refusal import Refusal
from telegrambot.models import Outgoing
from telegrambot.ui import ScreenKind

if TYPE_CHECKING:
    from telegrambot.handling.request import Request

MAX_COMMAND_TEXT = 500
_signature = cache(signature)


@dataclass(frozen=True)
class Answer:
    """The private answer to a tap, of 200 characters at most; to a command it is a reply."""

    text: str = ""
    alert: bool = False
    start: str | None = None
    """Takes the person to the private chat, with this start parameter."""


TextHandler = Callable[["Request", str], Answer | None]
TapHandler = Callable[Concatenate["Request", ...], Answer | None]
ReplyHandler = Callable[["Request", str, Outgoing], Answer | None]
Detour = Callable[[], Answer | None]
DetourFinder = Callable[["Request", str, str], Detour | None]
Route = TypeVar("Route")


class Where(Flag):
    GROUP = auto()
    PRIVATE = auto()
    ANYWHERE = GROUP | PRIVATE


@dataclass(frozen=True)
class Handler(Generic[Route]):
    handle: Route
    where: Where

    def accepts(self, request: Request) -> bool:
        return (Where.PRIVATE if request.private else Where.GROUP) in self.where


class Routes:
    """The handlers of one module, or those of several together."""

    def __init__(self, *parts: Routes) -> None:
        self.commands: dict[str, Handler[TextHandler]] = _merged(*(part.commands for part in parts))
        self.taps: dict[str, Handler[TapHandler]] = _merged(*(part.taps for part in parts))
        self.starts: dict[str, TextHandler] = _merged(*(part.starts for part in parts))
        self.replies: dict[str, ReplyHandler] = _merged(*(part.replies for part in parts))
        self.detours: list[DetourFinder] = [finder for part in parts for finder in part.detours]

    def command(self, name: str, where: Where) -> Callable[[TextHandler], TextHandler]:
        """`handler(request, text)`, with what was typed after the command."""
        return lambda handler: _add(self.commands, name, Handler(handler, where)).handle

    def tap(self, verb: str, where: Where = Where.ANYWHERE) -> Callable[[TapHandler], TapHandler]:
        """`handler(request, *arguments)`. They are strings, and a client can make them up."""
        return lambda handler: _add(self.taps, verb, Handler(handler, where)).handle

    def start(self, prefix: str) -> Callable[[TextHandler], TextHandler]:
        """`handler(request, rest)`, for the start parameter `prefix_rest`."""
        return partial(_add, self.starts, prefix)

    def reply(self, screen: ScreenKind) -> Callable[[ReplyHandler], ReplyHandler]:
        """`handler(request, text, row)`, for a reply to the row that showed this screen."""
        return partial(_add, self.replies, screen.name)

    def detour(self, finder: DetourFinder) -> DetourFinder:
        """`finder(request, command, text)` may return what to do instead of the command."""
        self.detours.append(finder)
        return finder

    def run_command(self, request: Request, name: str, text: str) -> Answer | None:
        if name not in self.commands:
            raise Refusal("unknown_command")
        command = self.commands[name]
        if not command.accepts(request):
            raise Refusal("groups_only" if request.private else "private_only")
        if len(text) > MAX_COMMAND_TEXT:
            raise Refusal("too_long", limit=MAX_COMMAND_TEXT)
        for finder in self.detours:
            if detour := finder(request, name, text):
                return detour()
        return command.handle(request, text)

    def run_tap(self, request: Request, data: str) -> Answer | None:
        verb, *arguments = data.split(":")
        tap = self.taps.get(verb)
        if not (tap and data.isprintable() and tap.accepts(request)) or request.in_channel:
            raise Refusal("unknown_button")
        try:
            _signature(tap.handle).bind(request, *arguments)
        except TypeError:
            raise Refusal("unknown_button") from None
        return tap.handle(request, *arguments)


def number(argument: str) -> int:
    """A whole number from a button's data."""
    if not re.fullmatch(r"[0-9]{1,15}", argument):
        raise Refusal("unknown_button")
    return int(argument)


def _merged(*tables: dict[str, Route]) -> dict[str, Route]:
    merged: dict[str, Route] = {}
    for table in tables:
        for key, route in table.items():
            _add(merged, key, route)
    return merged


def _add(table: dict[str, Route], key: str, route: Route) -> Route:
    if key in table:
        raise ValueError(f"{key} has two handlers")
    table[key] = route
    return route
