"""The routes under /table/."""

import logging
from collections.abc import Callable, Collection
from contextlib import AsyncExitStack
from typing import TypeVar

import msgspec
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route, Router
from starlette.types import Message, Receive, Scope, Send
from telegram import Bot

from gamecore.db.transaction import DATABASE_OUTAGE
from gamecore.models import Match
from gamecore.refusal import Refusal
from telegrambot.clock_steps import with_clock_check
from telegrambot.database.threads import in_database
from telegrambot.handling.lookups import LookupNeeded, look_up
from telegrambot.ui import start_url
from telegrambot.web import access, acting, door, files, identity, limits, problems
from telegrambot.web.events import EventStream
from telegrambot.web.identity import GuestVisitor, ScreenVisitor, Visitor
from telegrambot.web.pages import problem_page
from telegrambot.web.streams import STREAMS, Stream

logger = logging.getLogger(__name__)

Result = TypeVar("Result")


class _Posted(msgspec.Struct):
    tap: str


class TableApp:
    """Mount it at /table. No cookie is read, so another site cannot make a visitor's moves."""

    def __init__(self, bot: Bot, schemes: Collection[str] = identity.SCHEMES) -> None:
        self._bot, self._schemes = bot, schemes
        self.limits = limits.RequestLimits()
        self._router = Router(
            [
                Route("/", self._counted(files.shell)),
                Route("/static/{path:path}", self._counted(files.static_file)),
                Route("/art/{language}/{name}.jpg", self._counted(files.picture)),
                Route("/guide/{language}/{game}", self._counted(files.game_guide)),
                Route("/join/{key}/", self._counted(files.guest_shell)),
                Route("/join/{key}/stream", self._guest_stream),
                Route("/join/{key}/act", self._guest_act, methods=["POST"]),
                Route("/screen/", self._counted(files.screen_shell)),
                Route("/screen/stream", self._screen_stream),
                Route("/{code}/", self._counted(files.shell)),
                Route("/{code}/stream", self._stream),
                Route("/{code}/act", self._act, methods=["POST"]),
            ]
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(files.security_headers())
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        async with AsyncExitStack() as scope["until_sent"]:
            await self._router(scope, receive, send_with_headers)

    def _counted(self, serve: Callable[[Request], Response]) -> Callable[[Request], Response]:
        def counted(request: Request) -> Response:
            try:
                self.limits.count_file(limits.address_of(request))
            except Refusal as refusal:
                return _problem(refusal, files.browser_language(request))
            return serve(request)

        return counted

    async def _stream(self, request: Request) -> Response:
        visitor, code = None, request.path_params["code"]
        try:
            visitor = await self._identify(request)
            match = await self._with_look_ups(visitor, _admit, code)
            return await self._follow(request, visitor, match)
        except Exception as error:
            return _problem(_as_refusal(error), await _language(request, visitor))

    async def _screen_stream(self, request: Request) -> Response:
        try:
            visitor = await self._identify(request)
            if not isinstance(visitor, ScreenVisitor):
                raise Refusal("table.unknown_screen")
            visitor.language = files.chosen_language(request) or visitor.language
            match = await self._with_look_ups(visitor, _admit, visitor.code)
            return await self._follow(request, visitor, match)
        except Exception as error:
            return _problem(_as_refusal(error), files.browser_language(request))

    async def _guest_stream(self, request: Request) -> Response:
        """Only those who are let in, or wait to be, get a stream. The rest get the door, once."""
        key, language = request.path_params["key"], files.browser_language(request)
        try:
            visitor = await self._identify_guest(request)
            if visitor and (match := await in_database(door.match_to_follow, key, visitor)):
                return await self._follow(request, visitor, match)
            page = await in_database(door.page_behind, key, visitor, language)
            return HTMLResponse(page, 403 if visitor else 401)
        except Exception as error:
            return _problem(_as_refusal(error), language)

    async def _follow(self, request: Request, visitor: Visitor, match: Match) -> Response:
        stream = Stream(match, visitor, limits.address_of(request), self._bot_username())
        await request.scope["until_sent"].enter_async_context(STREAMS.open(stream))
        return EventStream(stream)

    async def _act(self, request: Request) -> Response:
        visitor, code = None, request.path_params["code"]
        try:
            visitor = await self._identify(request)
            return await self._tap(visitor, code, _tap_in(await request.body()))
        except Exception as error:
            return _refused(_as_refusal(error), await _language(request, visitor))

    async def _guest_act(self, request: Request) -> Response:
        visitor, key = None, request.path_params["key"]
        try:
            visitor = await self._identify_guest(request)
            data = _tap_in(await request.body())
            verb, *arguments = data.split(":")
            if visitor is None:
                return await self._welcome(request, key, data)
            guest = await in_database(visitor.acting_player)
            if verb == door.VERB:
                text = await in_database(with_clock_check(door.act), key, guest, arguments)
                return JSONResponse({"text": text, "forgotten": arguments == ["forget"]})
            match = await in_database(door.match_behind, key, guest)
            return await self._tap(visitor, match.code, data)
        except Exception as error:
            return _refused(_as_refusal(error), await _language(request, visitor))

    async def _welcome(self, request: Request, key: str, data: str) -> Response:
        if (name := data.removeprefix(f"{door.VERB}:enter:")) == data:
            raise Refusal("table.unknown_guest")
        self.limits.count_new_guest(limits.address_of(request))
        language = files.browser_language(request)
        token = await in_database(with_clock_check(door.welcome), key, name, language)
        return JSONResponse({"text": "", "token": token})

    async def _tap(self, visitor: Visitor, code: str, data: str) -> Response:
        bot_username = self._bot_username()
        answer = await self._with_look_ups(
            visitor, with_clock_check(lambda who, code: acting.act(who, code, data)), code
        )
        link = start_url(bot_username, answer.start) if answer.start else None
        return JSONResponse({"text": answer.text, "link": link})

    async def _identify(self, request: Request) -> Visitor:
        self.limits.count_address(limits.address_of(request))
        authorization = request.headers.get("Authorization", "")
        visitor = await in_database(identity.identify, authorization, self._schemes)
        self.limits.count_person(visitor)
        return visitor

    async def _identify_guest(self, request: Request) -> GuestVisitor | None:
        """None for a newcomer, or for somebody who has been forgotten."""
        try:
            visitor = await self._identify(request)
        except Refusal as refusal:
            if problems.status_of(refusal) != 401:
                raise
            return None
        if not isinstance(visitor, GuestVisitor):
            return None
        visitor.invitation = request.path_params["key"]
        return visitor

    async def _with_look_ups(
        self, visitor: Visitor, work: Callable[[Visitor, str], Result], code: str
    ) -> Result:
        while True:
            try:
                return await in_database(work, visitor, code)
            except LookupNeeded as needed:
                lookup = needed.lookup
            self.limits.count_look_up(visitor)
            visitor.looked_up[lookup] = await look_up(self._bot, lookup)

    def _bot_username(self) -> str:
        try:
            return self._bot.username
        except RuntimeError:  # The process is starting, and Telegram has yet to answer.
            raise Refusal("table.busy") from None


def _admit(visitor: Visitor, code: str) -> Match:
    table = access.read_table(code)
    visitor.language = access.place_of(visitor, table).language
    return table.match


def _tap_in(body: bytes) -> str:
    if len(body) > limits.MAX_BODY_BYTES:
        raise Refusal("table.too_large")
    try:
        return msgspec.json.decode(body, type=_Posted).tap
    except (ValueError, RecursionError, msgspec.DecodeError):
        raise Refusal("table.unreadable") from None


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, DATABASE_OUTAGE):
        return Refusal("table.busy")
    # The traceback stays out of the log, because it can show what a player tried to do.
    logger.error("A request to a table failed (%s)", type(error).__name__)
    return Refusal("table.failed")


async def _language(request: Request, visitor: Visitor | None) -> str:
    if visitor is None:
        return files.browser_language(request)
    try:
        return await in_database(access.language_of, visitor)
    except DATABASE_OUTAGE:
        return visitor.language


def _problem(refusal: Refusal, language: str) -> Response:
    return HTMLResponse(problem_page(refusal, language), problems.status_of(refusal))


def _refused(refusal: Refusal, language: str) -> Response:
    reason = problems.reason_for(refusal, language)
    return JSONResponse({"text": reason}, problems.status_of(refusal))
