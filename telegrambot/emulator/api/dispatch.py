"""Carry out one call of the Bot API, and log it."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from .. import signals
from ..errors import ApiError
from ..records import Call, Json
from ..world import World
from . import chats, messages, profile, webhook

MAX_POLL_SECONDS = 50

METHODS: dict[str, Callable[[World, Json], object]] = {
    "answerCallbackQuery": messages.answer_callback_query,
    "deleteMessage": messages.delete_message,
    "deleteMyCommands": profile.delete_my_commands,
    "deleteWebhook": webhook.delete_webhook,
    "editMessageCaption": messages.edit_message_caption,
    "editMessageReplyMarkup": messages.edit_message_reply_markup,
    "editMessageText": messages.edit_message_text,
    "getChat": chats.get_chat,
    "getChatAdministrators": chats.get_chat_administrators,
    "getChatMember": chats.get_chat_member,
    "getMe": profile.get_me,
    "getMyCommands": profile.get_my_commands,
    "getMyDescription": profile.get_my_description,
    "getMyShortDescription": profile.get_my_short_description,
    "getWebhookInfo": webhook.get_webhook_info,
    "leaveChat": chats.leave_chat,
    "pinChatMessage": messages.pin_chat_message,
    "sendMessage": messages.send_message,
    "sendPhoto": messages.send_photo,
    "setMyCommands": profile.set_my_commands,
    "setMyDescription": profile.set_my_description,
    "setMyShortDescription": profile.set_my_short_description,
    "setWebhook": webhook.set_webhook,
    "unpinChatMessage": messages.unpin_chat_message,
}
_SPELLINGS = {name.lower(): name for name in (*METHODS, "getUpdates")}


def canonical(method: str) -> str:
    """Method names are case-insensitive."""
    return _SPELLINGS.get(method.lower(), method)


class Dispatcher:
    def __init__(self, world: World) -> None:
        self._world = world
        self._newest_poll = object()
        self._courier: webhook.Courier | None = None

    def call(self, method: str, params: Json, fault: str = "") -> object:
        world, method = self._world, canonical(method)
        with world.changing(), self._logging(method, params, fault):
            if method not in METHODS:
                raise ApiError(404, "Not Found")
            result = METHODS[method](world, params)
        self.tend_webhook()
        return result

    def tend_webhook(self) -> None:
        hook = self._world.state.webhook
        if hook and (self._courier is None or self._courier.hook is not hook):
            self._courier = webhook.Courier(self._world, hook, self.call)

    def log(self, method: str, params: Json, error: ApiError | None, fault: str = "") -> None:
        status, text = (error.status, error.description) if error else (200, "")
        # An upload is logged by its size.
        params = {k: f"<{len(v)} bytes>" if isinstance(v, bytes) else v for k, v in params.items()}
        call = Call(time.time(), method, params.get("chat_id"), params, status, text, fault)
        with self._world.lock:
            self._world.call_log.append(call)

    async def get_updates(
        self, params: Json, hung_up: Callable[[], Awaitable[object]], fault: str = ""
    ) -> list[Json]:
        with self._logging("getUpdates", params, fault):
            return await self._poll(params, hung_up)

    @contextmanager
    def _logging(self, method: str, params: Json, fault: str) -> Iterator[None]:
        try:
            yield
        except ApiError as error:
            self.log(method, params, error, fault)
            raise
        self.log(method, params, None, fault)

    async def _poll(self, params: Json, hung_up: Callable[[], Awaitable[object]]) -> list[Json]:
        world, state = self._world, self._world.state
        limit = min(max(params.get("limit", 100), 1), 100)
        seconds = min(params.get("timeout", 0), MAX_POLL_SECONDS)
        if state.webhook:
            raise _conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        self._newest_poll = this_poll = object()
        world.updates_changed.fire()
        with world.lock:
            before = len(state.pending)
            state.allowed_updates = params.get("allowed_updates", state.allowed_updates)
            world.updates.confirm_before(params.get("offset", 0))
            confirmed = len(state.pending) < before
            batch = world.updates.poll(limit)
        if confirmed:
            world.changed.fire()
        if batch or seconds <= 0:
            return batch

        deadline = time.monotonic() + seconds
        with world.updates_changed.subscribe() as changed:
            gone = asyncio.ensure_future(hung_up())
            gone.add_done_callback(lambda _: changed.set())
            try:
                while not gone.done():
                    if world.state.webhook:
                        raise _conflict("terminated by setWebhook request")
                    if self._newest_poll is not this_poll:
                        raise _conflict(
                            "terminated by other getUpdates request; "
                            "make sure that only one bot instance is running"
                        )
                    with world.lock:
                        batch = world.updates.poll(limit)
                    if batch or not await signals.wait(changed, deadline - time.monotonic()):
                        break
            finally:
                gone.cancel()
        return batch


def _conflict(reason: str) -> ApiError:
    return ApiError(409, f"Conflict: {reason}")
