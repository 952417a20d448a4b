"""One limit on the size of a request, for every route."""

from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

# Below FILE_UPLOAD_MAX_MEMORY_SIZE, from which Django would write a body to disk.
MAX_BYTES = 1024 * 1024


def with_body_limit(app: ASGIApp) -> ASGIApp:
    """Starlette counts only what is read, so the body is read before any route acts."""

    async def read_first(scope: Scope, receive: Receive, send: Send) -> None:
        try:
            body = await Request(scope, receive).body()
        except ClientDisconnect:
            return
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await app(scope, receive_again, send)

    return RequestBodyLimitMiddleware(read_first, MAX_BYTES)


class HeaderLimit(HttpToolsProtocol):
    """Uvicorn's fast parser would keep an address or headers of any length in memory."""

    _since_body = 0

    def data_received(self, data: bytes) -> None:
        self._since_body += len(data)
        super().data_received(data)
        if self._since_body > MAX_BYTES and not self.transport.is_closing():
            self.send_400_response("The headers are over 1 MiB.")

    def on_body(self, body: bytes) -> None:
        self._since_body = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._since_body = 0
        super().on_message_complete()
