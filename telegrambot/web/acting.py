"""A tap on a page. It has a chat button's data, and goes to the same handler."""

from functools import cached_property
from typing import Any

from django.utils import timezone, translation
from telegram import Chat, Message, User

from gamecore.actions.hosting import presence
from gamecore.db.transaction import writing
from gamecore.models import Player, Room
from gamecore.refusal import Refusal
from gamecore.table import Table
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.handling import Answer, Request, Routes, refused_taps
from telegrambot.inbound.flood import RateLimit
from telegrambot.text import plain
from telegrambot.ui import ScreenKind
from telegrambot.web import access, company_taps, hosting_taps, page_taps
from telegrambot.web.identity import Visitor
from telegrambot.wiring import ROUTES

LOBBY_OPTIONS = frozenset({"bots", "level", "preset", "length", "noclock", "option"})
# The chat's taps that a page may make too. Each takes the match's code first, and opens no menu.
CHAT_VERBS = LOBBY_OPTIONS | {
    "join", "queue", "leave", "begin", "chair", "g", "ready", "me", "deal", "gather", "extend",
    "pause", "resume", "carryon", "guests", "admit", "vote",
}  # fmt: skip

_recorded_refusals = RateLimit(burst=20, interval=10)


class TableRequest(Request):
    """As a tap in the visitor's private chat, but for one match, which counts as being here."""

    def __init__(self, visitor: Visitor, table: Table) -> None:
        user = visitor.user or User(0, "", is_bot=False)
        no_message = Message(0, timezone.now(), Chat(user.id, Chat.PRIVATE))
        super().__init__(user, no_message, visitor.looked_up, ROUTES, is_tap=True)
        self._visitor, self._match = visitor, table.match

    @cached_property
    def player(self) -> Player:
        return self._visitor.acting_player()

    @cached_property
    def room(self) -> Room:
        return self._match.room

    def table(self, code: str) -> Table:
        if code != self._match.code:
            raise Refusal("no_such_match")
        table = super().table(code)
        access.place_of(self._visitor, table)
        return table

    def table_here(self, code: str) -> Table:
        return self.table(code)

    def is_admin(self, room: Room) -> bool:
        return self._visitor.user is not None and super().is_admin(room)

    def require_member(self, room: Room) -> None:
        if not self._visitor.may_watch(self._match):
            raise Refusal("not_a_member")

    def reply(
        self, screen: ScreenKind, params: dict[str, Any] | None = None, /, **context: Any
    ) -> None:
        if self._visitor.user is not None:  # A guest has no chat.
            super().reply(screen, params, **context)


def act(visitor: Visitor, code: str, data: str) -> Answer:
    """Returns after the commit. It may refuse, or raise `LookupNeeded`."""
    table = access.read_table(code)
    place = access.place_of(visitor, table)
    routes = _routes_for(table, data.partition(":")[0])
    try:
        with translation.override(place.language), writing():
            request = TableRequest(visitor, table)
            # Their first tap stores them, and so they were not yet present.
            if place.player is None:
                presence.stay(table.match.pk, request.player.pk)
            answer = routes.run_tap(request, data) or Answer()
    except Refusal as refusal:
        if place.player and _recorded_refusals.admits(visitor.key):
            with writing():
                refused_taps.record(table.match.pk, place.player, refusal.code, data)
        raise
    if answer.start and visitor.user is None:
        raise Refusal("table.lobby_only")
    return Answer(plain(answer.text), answer.alert, answer.start)


def _routes_for(table: Table, verb: str) -> Routes:
    live = TELEGRAM_GAMES[table.match.game].live_table
    if verb in CHAT_VERBS or verb in live.chat_verbs:
        return ROUTES
    for routes in (hosting_taps.routes, company_taps.routes):
        if verb in routes.taps:
            return routes
    return live.routes if verb in live.routes.taps else page_taps.routes
