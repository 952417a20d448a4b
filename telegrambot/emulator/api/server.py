"""The Bot API over HTTP, and a thread that serves it."""

import asyncio
import socket
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, cast

import msgspec
import uvicorn
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from ..errors import ApiError
from ..faults import Fault
from ..records import Json
from ..world import World
from .dispatch import Dispatcher, canonical
from .params import read_params

_CUT = "emulator.cut_connection"


def json_response(body: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), status, media_type="application/json")


class _Endpoint:
    def __init__(self, world: World) -> None:
        self._world = world
        self.dispatcher = Dispatcher(world)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            if request.path_params["token"] != self._world.token:
                raise ApiError(401, "Unauthorized")
            params = await read_params(request)
        except ApiError as error:
            await json_response(error.body(), error.status)(scope, receive, send)
            return
        except ClientDisconnect:
            return
        method, faults = canonical(request.path_params["method"]), self._world.faults
        chat_id = params.get("chat_id")
        if delay := faults.draw("delay", method=method, chat_id=chat_id):
            await asyncio.sleep(delay.seconds / 2)
        fault = faults.draw("error", "timeout", "drop", method=method, chat_id=chat_id)
        response = await self._answer(method, params, fault, receive)
        if delay:
            await asyncio.sleep(delay.seconds / 2)
        if fault and not fault.error:
            await _withhold_answer(fault.seconds, scope, receive, send)
        else:
            await response(scope, receive, send)

    async def _answer(
        self, method: str, params: Json, fault: Fault | None, receive: Receive
    ) -> Response:
        kind = fault.kind if fault else ""
        if fault and fault.error:
            self.dispatcher.log(method, params, fault.error, kind)
            return json_response(fault.error.body(), fault.error.status)
        result: object
        try:
            if method == "getUpdates":
                result = await self.dispatcher.get_updates(params, receive, kind)
            else:
                result = self.dispatcher.call(method, params, kind)
        except ApiError as error:
            return json_response(error.body(), error.status)
        return json_response({"ok": True, "result": result})


async def _withhold_answer(seconds: float, scope: Scope, receive: Receive, send: Send) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(receive(), seconds)  # returns when the bot hangs up
    if _CUT in scope:
        scope[_CUT]()
        await receive()
    else:  # any ASGI server closes a connection whose response is left unfinished
        await send({"type": "http.response.start", "status": 200})


def api_app(telegram: World) -> ASGIApp:
    """Serves /bot<token>/<method>."""
    endpoint = _Endpoint(telegram)

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        endpoint.dispatcher.tend_webhook()
        yield

    route = Route("/bot{token}/{method}", endpoint, methods=["GET", "POST"])
    not_found = json_response(ApiError(404, "Not Found").body(), 404)
    return Router([route], default=not_found, lifespan=lifespan)


class _CuttableProtocol(HttpToolsProtocol):
    """ASGI has no way to drop a connection without the server logging an error."""

    def on_message_begin(self) -> None:
        super().on_message_begin()
        cast(dict[str, Any], self.scope)[_CUT] = self.transport.abort


class _Server(uvicorn.Server):
    def __init__(self, app: ASGIApp) -> None:
        config = uvicorn.Config(
            app,
            http=_CuttableProtocol,
            ws="none",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            date_header=False,
            timeout_keep_alive=600,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self.ready = threading.Event()

    async def main_loop(self) -> None:
        self.ready.set()
        await super().main_loop()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()  # ends long polls
        await super().shutdown(sockets)


@contextmanager
def serve(what: World | ASGIApp, port: int = 0) -> Iterator[str]:
    """Serve a Telegram's Bot API, or any ASGI app, from a thread. Gives the root URL."""
    server = _Server(api_app(what) if isinstance(what, World) else what)
    with socket.create_server(("127.0.0.1", port), backlog=2048) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(
            target=server.run, args=([listener],), name="emulator", daemon=True
        )
        thread.start()
        try:
            if not server.ready.wait(30):
                raise RuntimeError("The emulator's server did not start")
            yield url
        finally:
            server.should_exit = True
            thread.join()
