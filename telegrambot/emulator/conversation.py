"""Reading a chat, from any thread."""

import html
from typing import Any

from .errors import Impossible
from .markup import finish, utf16_length
from .records import Chat, Entity, Message
from .world import World

MAX_TEXT = 4096


class Conversation:
    """A chat to read: a group, or a person's private chat with the bot."""

    def __init__(self, world: World, chat_id: int) -> None:
        self._world = world
        self.id = chat_id

    @property
    def _chat(self) -> Chat:
        return self._world.state.chats[self.id]

    @property
    def messages(self) -> list[Message]:
        """Everything in the chat now, oldest first."""
        with self._world.lock:
            return list(self._chat.messages.values())

    @property
    def bot_messages(self) -> list[Message]:
        return [message for message in self.messages if message.from_bot]

    @property
    def last(self) -> Message:
        """The bot's newest message."""
        with self._world.lock:
            for message in reversed(self._chat.messages.values()):
                if message.from_bot:
                    return message
        raise LookupError(f"The bot has no message in {self!r}")

    @property
    def pinned(self) -> list[Message]:
        with self._world.lock:
            return [self._chat.messages[message_id] for message_id in self._chat.pinned]

    def message(self, which: Message | int) -> Message | None:
        """A message as it is now; None once deleted."""
        with self._world.lock:
            return self._chat.messages.get(which if isinstance(which, int) else which.id)

    def find(self, text: str = "", *, button: str | None = None) -> Message | None:
        """The bot's newest message that contains this text and such a button label."""
        for message in reversed(self.bot_messages):
            if text in message.text and (
                button is None or any(button in label for label in message.labels)
            ):
                return message
        return None


def typed(text: str, *, monospace: bool = False) -> dict[str, Any]:
    """The `Message` fields for what a person types."""
    text, entities = finish(text, [Entity("code", 0, utf16_length(text))] if monospace else [])
    if not 0 < len(text) <= MAX_TEXT:
        raise Impossible(f"A message has 1 to {MAX_TEXT} characters")
    return {"text": text, "html": html.escape(text, quote=False), "entities": entities}
