"""The playground's web app: the page, the calls that it makes, and the Bot API beside them."""

import re
import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal, TypeVar
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta, Struct
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp

from telegrambot.loopback import is_loopback_url

from .. import signals
from ..api.server import api_app, json_response
from ..conversation import MAX_TEXT
from ..errors import Impossible
from ..links import shared_text, start_parameter
from ..telegram import Telegram
from ..world import TAP_ANSWER_SECONDS
from .guard import LocalOnly
from .storage import Storage
from .table import Language, Table

MAX_BODY_BYTES = 64 * 1024
# Short, because a server that is stopping waits for open requests.
_POLL_SECONDS = 1
# On the same site as the page, which resolves it.
MAIN_WEB_APP = "/table/"
_BACKTICKS = re.compile(r"`([^`]+)`")

_ASSETS = {path.name: path for path in (Path(__file__).parent / "assets").iterdir()}
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_ASSET_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}

T = TypeVar("T")


class Visit(Struct):
    language: Language


class NewPerson(Struct):
    name: Annotated[str, Meta(min_length=1, max_length=64)]
    language: Language


class AddBot(Struct):
    person: int


class Say(Struct):
    person: int
    chat: Literal["group", "private"]
    text: Annotated[str, Meta(max_length=MAX_TEXT)]
    reply_to: int | None = None


class Press(Struct):
    person: int
    chat: Literal["group", "private"]
    message: int
    data: Annotated[str, Meta(min_length=1, max_length=64)]


class Open(Struct):
    person: int
    url: Annotated[str, Meta(max_length=256)]


class OpenApp(Struct):
    person: int
    chat: Literal["group", "private"]
    message: int
    button: Annotated[str, Meta(max_length=256)]


def playground_app(
    telegram: Telegram, state_file: Path, is_stopping: Callable[[], bool] = lambda: False
) -> ASGIApp:
    """Restore `telegram` from `state_file`, keep it saved there, and serve it.

    Mount it as Starlette's `Mount` does: `root_path` names the prefix, and `path` stays whole.
    """
    Storage(telegram, state_file).attach()
    telegram.test_server, telegram.main_web_app = True, MAIN_WEB_APP
    page = _Page(telegram, is_stopping)
    routes = [
        Mount("/telegram", api_app(telegram)),
        Route("/", _asset),
        Route("/assets/{name}", _asset),
        Route("/photos/{file_id}", page.photo),
        Route("/api/view", page.view),
        Route("/api/visit", page.visit, methods=["POST"]),
        Route("/api/people", page.add_person, methods=["POST"]),
        Route("/api/bot", page.add_bot, methods=["POST"]),
        Route("/api/say", page.say, methods=["POST"]),
        Route("/api/tap", page.tap, methods=["POST"]),
        Route("/api/open", page.open, methods=["POST"]),
        Route("/api/app", page.open_app, methods=["POST"]),
    ]
    refusals = dict.fromkeys((Impossible, msgspec.DecodeError, UnicodeDecodeError), _refuse)
    return LocalOnly(Starlette(routes=routes, exception_handlers=refusals))


class _Page:
    def __init__(self, telegram: Telegram, is_stopping: Callable[[], bool]) -> None:
        self._telegram, self._is_stopping = telegram, is_stopping
        self._table = Table(telegram)
        self._run = secrets.token_hex(4)  # versions start again with each process

    async def view(self, request: Request) -> Response:
        """The page's content, as soon as it is newer than the version `after`."""
        person = msgspec.convert(request.query_params.get("person", 0), int, strict=False)
        with self._telegram.changed.subscribe() as changed:
            if request.query_params.get("after") == self._version():
                await signals.wait(changed, _POLL_SECONDS)
        with self._telegram.lock:
            if request.query_params.get("after") == self._version():
                return Response(status_code=204)
            return json_response(self._table.view(person) | {"version": self._version()})

    async def photo(self, request: Request) -> Response:
        photo = self._telegram.photos.get(request.path_params["file_id"])
        if photo is None:
            raise HTTPException(404)
        headers = {"Cache-Control": "private, max-age=31536000, immutable"}
        return Response(photo.content, media_type=photo.media_type, headers=headers)

    async def visit(self, request: Request) -> Response:
        self._table.set_up((await _read(request, Visit)).language)
        return json_response({})

    async def add_person(self, request: Request) -> Response:
        new = await _read(request, NewPerson)
        return json_response({"id": self._table.add_person(new.name, new.language).id})

    async def add_bot(self, request: Request) -> Response:
        user = self._table.person((await _read(request, AddBot)).person)
        return json_response({"added": self._table.add_bot(user)})

    async def say(self, request: Request) -> Response:
        act = await _read(request, Say)
        user, in_group = self._table.person(act.person), act.chat == "group"
        answered = self._table.message(user, in_group, act.reply_to) if act.reply_to else None
        code = _BACKTICKS.fullmatch(act.text)
        message = user.say(
            code[1] if code else act.text,
            self._table.group if in_group else None,
            reply_to=answered,
            monospace=bool(code),
        )
        return json_response({"id": message.id})

    async def tap(self, request: Request) -> Response:
        """Answers once the bot has, when the tap has expired, or when the bot is stopping."""
        act = await _read(request, Press)
        user = self._table.person(act.person)
        message = self._table.message(user, act.chat == "group", act.message)
        deadline = time.monotonic() + TAP_ANSWER_SECONDS
        with self._telegram.changed.subscribe() as changed:
            tap = user.tap(message, data=act.data)
            while not (tap.answered or self._is_stopping() or time.monotonic() > deadline):
                await signals.wait(changed, _POLL_SECONDS)
        answer = {"answered": tap.answered, "text": tap.text, "alert": tap.alert, "url": tap.opens}
        return json_response(answer)

    async def open(self, request: Request) -> Response:
        """Somebody who has never pressed Start has yet to: the page keeps `start` until then."""
        act = await _read(request, Open)
        user = self._table.person(act.person)
        if shared := shared_text(act.url):  # The group stands for the chat that they would pick.
            user.say(shared, self._table.group)
            return json_response({"shared": True})
        parameter = start_parameter(act.url, self._telegram.bot_username)
        if parameter and not self._telegram.state.people[user.id].started:
            return json_response({"private": True, "start": parameter})
        if parameter:
            user.start(parameter)
        return json_response({"private": parameter is not None})

    async def open_app(self, request: Request) -> Response:
        act = await _read(request, OpenApp)
        user = self._table.person(act.person)
        message = self._table.message(user, act.chat == "group", act.message)
        button = next((button for button in message.buttons if button.text == act.button), None)
        if button is None:
            raise Impossible("That button is gone")
        launch = user.open_web_app(message, button)
        # The page may have been opened as localhost, and frames only its own origin.
        own = urlsplit(launch.url)._replace(scheme="", netloc="").geturl()
        url = own if is_loopback_url(launch.url) else launch.url
        return json_response({"address": replace(launch, url=url).address()})

    def _version(self) -> str:
        return f"{self._run}.{self._telegram.version}"


async def _asset(request: Request) -> Response:
    path = _ASSETS.get(request.path_params.get("name", "index.html"))
    if path is None:
        raise HTTPException(404)
    return Response(path.read_bytes(), 200, _ASSET_HEADERS, _MEDIA_TYPES.get(path.suffix))


async def _read(request: Request, shape: type[T]) -> T:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > MAX_BODY_BYTES:
            raise HTTPException(413, f"A request has at most {MAX_BODY_BYTES} bytes")
    return msgspec.json.decode(body, type=shape)


async def _refuse(request: Request, error: Exception) -> Response:
    return json_response({"error": str(error)}, 400)
