"""The playground has no sign-in, so only this machine's own browser and bot may reach it."""

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from telegrambot.loopback import is_loopback, is_loopback_url


class LocalOnly:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and not _is_local(scope):
            refusal = "The playground opens only on the machine that runs it, at 127.0.0.1."
            await PlainTextResponse(refusal, 403)(scope, receive, send)
        else:
            await self._app(scope, receive, send)


def _is_local(scope: Scope) -> bool:
    headers, client = Headers(scope=scope), scope.get("client")
    own_origin = f"{scope['scheme']}://{headers.get('host', '')}"
    # Another site may link to the page, but may not load anything from it.
    opens_page = headers.get("sec-fetch-dest") == "document" and scope["path"].endswith("/")
    return (
        bool(client and is_loopback(client[0]))
        and is_loopback_url(own_origin)
        and headers.get("origin", own_origin) == own_origin
        and (headers.get("sec-fetch-site", "none") in ("none", "same-origin") or opens_page)
        # A reverse proxy makes every visitor look local.
        and not any(name in headers for name in ("forwarded", "x-forwarded-for", "x-real-ip"))
    )
