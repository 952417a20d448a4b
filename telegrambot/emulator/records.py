"""What the emulator stores. Everything under `State` can be saved as JSON."""

import threading
from dataclasses import dataclass
from dataclasses import field as data_field
from typing import Any, Literal, Self

from msgspec import Struct

Json = dict[str, Any]
Status = Literal["creator", "administrator", "member", "left", "kicked"]


class Entity(Struct, frozen=True, omit_defaults=True):
    """A formatted stretch of text, measured in UTF-16 units."""

    type: str
    offset: int
    length: int
    url: str | None = None
    user_id: int | None = None
    language: str | None = None
    unix_time: int | None = None
    date_time_format: str | None = None


class WebApp(Struct, frozen=True):
    url: str


class Button(Struct, frozen=True, omit_defaults=True):
    text: str
    callback_data: str | None = None
    url: str | None = None
    style: str | None = None
    web_app: WebApp | None = None


Keyboard = tuple[tuple[Button, ...], ...]


class Message(Struct, frozen=True, omit_defaults=True):
    """A message at one moment. An edit replaces it, so a kept copy holds the old buttons."""

    id: int
    chat_id: int
    sender_id: int
    date: float
    from_bot: bool = False
    text: str = ""  # a photo's caption too
    html: str = ""  # as the bot wrote it
    entities: tuple[Entity, ...] = ()
    keyboard: Keyboard = ()
    force_reply: bool = False
    placeholder: str = ""
    protect_content: bool = False
    silent: bool = False
    photo: str | None = None  # a file id
    has_spoiler: bool = False
    sticker: str | None = None
    topic: int | None = None
    reply_to: int | None = None
    sender_chat: Json | None = None
    service: Json | None = None
    edits: int = 0
    edit_date: float | None = None

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    @property
    def labels(self) -> list[str]:
        return [button.text for button in self.buttons]

    def button(self, label: str) -> Button:
        """The button with exactly this label, or else the only one that contains it."""
        exact = [button for button in self.buttons if button.text == label]
        found = exact or [button for button in self.buttons if label in button.text]
        if len(found) != 1:
            raise LookupError(f"{len(found)} buttons match {label!r} among {self.labels}")
        return found[0]

    def covered(self, kind: str) -> list[str]:
        """The text under each entity of one type, such as "spoiler"."""
        units = self.text.encode("utf-16-le")
        return [
            units[2 * entity.offset : 2 * (entity.offset + entity.length)].decode("utf-16-le")
            for entity in self.entities
            if entity.type == kind
        ]


class Person(Struct, omit_defaults=True):
    id: int
    first_name: str
    last_name: str | None = None
    username: str | None = None
    language: str | None = None
    is_bot: bool = False
    started: bool = False
    blocked: bool = False
    deleted: bool = False


class Member(Struct, frozen=True, omit_defaults=True):
    status: Status
    can_write: bool = True
    can_send_photos: bool = True
    can_pin: bool = True  # counts only for an admin
    anonymous: bool = False  # an admin who writes as the group

    @property
    def present(self) -> bool:
        return self.status not in ("left", "kicked")

    @property
    def admin(self) -> bool:
        return self.status in ("creator", "administrator")


class Chat(Struct, omit_defaults=True):
    id: int
    type: Literal["private", "group", "supergroup"]
    title: str = ""
    forum: bool = False
    members: dict[int, Member] = {}
    members_hidden: bool = False
    messages: dict[int, Message] = {}
    last_message_id: int = 0
    pinned: list[int] = []
    topics: dict[int, bool] = {}  # whether each is open
    general_open: bool = True
    direct_messages: bool = False  # it is a channel's inbox
    bot_spoke_last: bool = False
    migrated_to: int | None = None
    deleted: bool = False

    def member(self, user_id: int) -> Member:
        return self.members.get(user_id) or Member("left")

    def closed_to(self, user_id: int, topic: int | None) -> bool:
        is_open = self.topics[topic] if topic else self.general_open
        return not is_open and not self.member(user_id).admin


class Pending(Struct):
    """An update that the bot has not confirmed."""

    update: Json
    lane: str  # a webhook gets each lane's updates one at a time
    expires: float


class Webhook(Struct):
    url: str
    secret: str = ""
    max_connections: int = 40
    last_error: str = ""
    last_error_date: int = 0


class State(Struct):
    people: dict[int, Person] = {}
    chats: dict[int, Chat] = {}
    last_serial: int = 0  # people's and groups' ids are made from it
    last_tap_id: int = 0
    pending: dict[int, Pending] = {}
    next_update_id: int = 500_000_000
    last_update_at: float | None = None
    allowed_updates: list[str] = []
    webhook: Webhook | None = None
    commands: dict[str, list[dict[str, str]]] = {}  # by "scope/language"
    descriptions: dict[str, str] = {}  # by language
    short_descriptions: dict[str, str] = {}


@dataclass(frozen=True, slots=True)
class Call:
    """One call of the Bot API. A `fault` of "drop" or "timeout" kept its answer from the bot."""

    time: float
    method: str
    chat_id: int | None
    params: Json
    status: int
    error: str = ""
    fault: str = ""


@dataclass(eq=False)
class Tap:
    """A press of a button. The bot's answer is filled in when it comes."""

    id: str
    time: float
    text: str = ""
    alert: bool = False
    url: str | None = None
    done: threading.Event = data_field(default_factory=threading.Event, repr=False)

    @property
    def answered(self) -> bool:
        return self.done.is_set()

    @property
    def opens(self) -> str | None:
        """The link that a client opens: none if the answer has a text too."""
        return None if self.text else self.url

    def wait(self, timeout: float = 10) -> Self:
        if not self.done.wait(timeout):
            raise TimeoutError(f"The bot did not answer the tap within {timeout} s")
        return self
