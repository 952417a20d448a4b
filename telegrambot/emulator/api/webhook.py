"""Setting a webhook, and delivering updates to it."""

import asyncio
import re
import time
from collections.abc import Callable
from contextlib import suppress

import httpx
import msgspec

from telegrambot.loopback import is_loopback_url

from .. import signals
from ..errors import ApiError, bad_request
from ..records import Json, Pending, Webhook
from ..world import World
from .params import decode_body, normalise

MAX_BACKOFF_SECONDS = 60
_CLOCK_CHECK_SECONDS = 0.05  # a test may move the clock past a back-off at any moment


def set_webhook(world: World, params: Json) -> bool:
    url, secret = params.get("url", ""), params.get("secret_token", "")
    if url and not is_loopback_url(url):
        raise bad_request("bad webhook: the emulator delivers only to loopback addresses")
    if len(secret) > 256:
        raise bad_request("secret token is too long")
    if not re.fullmatch(r"[A-Za-z0-9_-]*", secret):
        raise bad_request("secret token contains unallowed characters")
    connections = min(max(params.get("max_connections", 40), 1), 100)
    world.state.webhook = Webhook(url, secret, connections) if url else None
    world.state.allowed_updates = params.get("allowed_updates", world.state.allowed_updates)
    if params.get("drop_pending_updates"):
        world.updates.drop_all()
    world.updates_changed.fire()
    return True


def delete_webhook(world: World, params: Json) -> bool:
    return set_webhook(world, {"drop_pending_updates": params.get("drop_pending_updates")})


def get_webhook_info(world: World, params: Json) -> Json:
    hook = world.state.webhook
    info: Json = {
        "url": hook.url if hook else "",
        "has_custom_certificate": False,
        "pending_update_count": len(world.updates.waiting()),
    }
    if world.state.allowed_updates:
        info["allowed_updates"] = world.state.allowed_updates
    if hook:
        info["max_connections"] = hook.max_connections
    if hook and hook.last_error:
        info |= {"last_error_date": hook.last_error_date, "last_error_message": hook.last_error}
    return info


class Courier:
    """Delivers to one webhook for as long as it is set: lanes in parallel, each in order."""

    def __init__(self, world: World, hook: Webhook, call: Callable[[str, Json], object]) -> None:
        self.hook = hook
        self._world = world
        self._call = call
        self._busy: set[str] = set()
        self._retries: dict[str, tuple[int, float]] = {}  # by lane: failures, next attempt
        self.task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        world, headers = self._world, {"Content-Type": "application/json"}
        if self.hook.secret:
            headers["X-Telegram-Bot-Api-Secret-Token"] = self.hook.secret
        # Loopback only, where a certificate can only be self-signed.
        client = httpx.AsyncClient(headers=headers, timeout=60, trust_env=False, verify=False)
        async with client, asyncio.TaskGroup() as deliveries:
            with world.updates_changed.subscribe() as changed:
                while world.state.webhook is self.hook:
                    for pending in self._claim():
                        deliveries.create_task(self._deliver(client, pending))
                    await signals.wait(changed, _CLOCK_CHECK_SECONDS if self._retries else None)

    def _claim(self) -> list[Pending]:
        claimed, now = [], time.time()
        with self._world.lock:
            waiting = self._world.updates.in_delivery_order()
        if not waiting:
            self._retries.clear()
        for pending in waiting:
            if len(self._busy) >= self.hook.max_connections:
                break
            _, due = self._retries.get(pending.lane, (0, now))
            if pending.lane not in self._busy and due <= now:
                self._busy.add(pending.lane)
                claimed.append(pending)
        return claimed

    async def _deliver(self, client: httpx.AsyncClient, pending: Pending) -> None:
        try:
            response = await client.post(self.hook.url, content=msgspec.json.encode(pending.update))
        except httpx.HTTPError as error:
            refused = isinstance(error, httpx.ConnectError)
            self._failed(pending, "Connection refused" if refused else "Connection reset by peer")
        else:
            if response.is_success:
                self._succeeded(pending, response)
            else:
                status = f"{response.status_code} {response.reason_phrase}"
                self._failed(pending, f"Wrong response from the webhook: {status}")
        self._busy.discard(pending.lane)
        self._world.updates_changed.fire()

    def _succeeded(self, pending: Pending, response: httpx.Response) -> None:
        self._retries.pop(pending.lane, None)
        with self._world.changing():
            self._world.updates.confirm(pending.update["update_id"])
            with suppress(ApiError):  # the bot never learns how a call in its response went
                content_type = response.headers.get("content-type", "")
                params = normalise(decode_body(content_type, response.content))
                if method := params.pop("method", None):
                    self._call(method, params)

    def _failed(self, pending: Pending, reason: str) -> None:
        failures, _ = self._retries.get(pending.lane, (0, 0))
        now = time.time()
        pause = min(2**failures, MAX_BACKOFF_SECONDS) if failures else 0
        self._retries[pending.lane] = failures + 1, now + pause
        with self._world.changing():
            self.hook.last_error, self.hook.last_error_date = reason, int(now)
