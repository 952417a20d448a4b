"""The routes under /table/."""

import logging
from collections.abc import Callable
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
from telegrambot.web import access, acting, files, identity, limits, problems
from telegrambot.web.events import EventStream
from telegrambot.web.identity import Visitor
from telegrambot.web.pages import problem_page
from telegrambot.web.streams import STREAMS, Stream

logger = logging.getLogger(__name__)

Result = TypeVar("Result")


class _Posted(msgspec.Struct):
    tap: str


class TableApp:
    """Mount it at /table. No cookie is read, so another site cannot make a visitor's moves."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.limits = limits.RequestLimits()
        self._router = Router(
            [
                Route("/", self._counted(files.shell)),
                Route("/static/{path:path}", self._counted(files.static_file)),
                Route("/art/{language}/{name}.jpg", self._counted(files.picture)),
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
            stream = Stream(match, visitor, limits.address_of(request), self._bot_username())
            await request.scope["until_sent"].enter_async_context(STREAMS.open(stream))
        except Exception as error:
            return _problem(_as_refusal(error), await _language(request, visitor))
        return EventStream(stream)

    async def _act(self, request: Request) -> Response:
        visitor, code = None, request.path_params["code"]
        try:
            visitor = await self._identify(request)
            data, bot_username = _tap_in(await request.body()), self._bot_username()
            answer = await self._with_look_ups(
                visitor, with_clock_check(lambda who, code: acting.act(who, code, data)), code
            )
        except Exception as error:
            refusal = _as_refusal(error)
            reason = problems.reason_for(refusal, await _language(request, visitor))
            return JSONResponse({"text": reason}, problems.status_of(refusal))
        link = start_url(bot_username, answer.start) if answer.start else None
        return JSONResponse({"text": answer.text, "link": link})

    async def _identify(self, request: Request) -> Visitor:
        self.limits.count_address(limits.address_of(request))
        visitor = await in_database(identity.identify, request.headers.get("Authorization", ""))
        self.limits.count_person(visitor)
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
