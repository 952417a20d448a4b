"""People and groups, as a test drives them. Every method may be called from any thread."""

import html
import re
import time
from typing import Any
from urllib.parse import parse_qs, urlsplit

from msgspec.structs import replace

from . import wire
from .errors import Impossible
from .markup import finish
from .records import Button, Chat, Member, Message, Person, Tap
from .world import World

MAX_TEXT = 4096
_CHANNEL = {"id": -1_001_000_000_001, "type": "channel", "title": "A channel"}


def start_parameter(url: str, bot_username: str) -> str | None:
    """The parameter of a link that starts this bot; None for any other link."""
    try:
        link = urlsplit(url if "://" in url else f"https://{url}")
    except ValueError:
        return None
    if link.netloc != "t.me" or link.path.strip("/").lower() != bot_username.lower():
        return None
    query = parse_qs(link.query, keep_blank_values=True)
    if query and "start" not in query:
        return None
    parameter = query.get("start", [""])[0]
    return parameter if re.fullmatch(r"[A-Za-z0-9_-]{0,64}", parameter) else None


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


class User(Conversation):
    def __repr__(self) -> str:
        return f"User({self.id}, {self.name!r})"

    @property
    def _person(self) -> Person:
        return self._world.state.people[self.id]

    @property
    def name(self) -> str:
        return " ".join(filter(None, (self._person.first_name, self._person.last_name)))

    @property
    def language(self) -> str | None:
        return self._person.language

    @property
    def username(self) -> str | None:
        return self._person.username

    def start(self, parameter: str = "") -> Message:
        """Press Start, which also unblocks the bot."""
        self.unblock()
        return self.say(f"/start {parameter}")

    def open(self, url: str | None) -> Message:
        """Follow a t.me/BOT?start=... link and press Start."""
        parameter = start_parameter(url or "", str(self._world.bot.username))
        if parameter is None:
            raise Impossible(f"{url!r} is not a link that starts the bot")
        return self.start(parameter)

    def say(
        self,
        text: str,
        group: "Group | None" = None,
        *,
        topic: int | None = None,
        reply_to: Message | None = None,
        anonymous: bool = False,
        as_channel: bool = False,
    ) -> Message:
        """Write in a group, in the chat of the message replied to, or else to the bot."""
        content = _typed(text)
        with self._world.changing():
            chat_id = group.id if group else reply_to.chat_id if reply_to else self.id
            chat, sender_id = self._enter(chat_id), self.id
            if reply_to:
                content["reply_to"], topic = reply_to.id, topic or reply_to.topic
            if anonymous:
                if not chat.member(self.id).admin:
                    raise Impossible("Only an admin can write anonymously")
                sender_id = wire.ANONYMOUS_ADMIN.id
                content["sender_chat"] = wire.chat(self._world.state, chat)
            elif as_channel:
                sender_id, content["sender_chat"] = wire.CHANNEL.id, _CHANNEL
            return self._post(chat, sender_id, topic, content)

    def send_sticker(
        self, group: "Group | None" = None, *, emoji: str = "🍎", topic: int | None = None
    ) -> Message:
        with self._world.changing():
            return self._post(self._enter((group or self).id), self.id, topic, {"sticker": emoji})

    def edit(self, message: Message, text: str) -> Message:
        with self._world.changing():
            chat = self._enter(message.chat_id)
            old = chat.messages.get(message.id)
            if not old or old.sender_id != self.id:
                raise Impossible("People edit only their own messages")
            new = replace(old, **_typed(text), edits=old.edits + 1, edit_date=time.time())
            chat.messages[new.id] = new
            self._world.deliver(new, "edited_message")
            return new

    def delete(self, message: Message) -> None:
        """Delete a message for everyone. The bot is not told."""
        with self._world.changing():
            chat = self._enter(message.chat_id)
            if not (chat.id == self.id or message.sender_id == self.id) and not (
                chat.member(self.id).admin
            ):
                raise Impossible("Only an admin can delete another's message")
            self._world.erase(chat, message.id)

    def tap(self, message: Message, button: str | Button = "", *, data: str | None = None) -> Tap:
        """Press a button, by its label or with made-up `data`.

        The tap of a link button is answered at once with the link, for `open`.
        """
        if data is None:
            button = message.button(button) if isinstance(button, str) else button
            if button.callback_data is None:
                tap = Tap("", time.time(), url=button.url)
                tap.done.set()
                return tap
            data = button.callback_data
        with self._world.changing():
            return self._world.tap(self._person, message, data)

    def rename(self, name: str, *, last_name: str | None = None) -> None:
        with self._world.changing():
            self._person.first_name, self._person.last_name = name, last_name

    def set_language(self, language: str | None) -> None:
        with self._world.changing():
            self._person.language = language

    def block(self) -> None:
        self._set_blocked(True)

    def unblock(self) -> None:
        self._set_blocked(False)

    def delete_account(self) -> None:
        """The bot is not told; it finds out when it next writes."""
        with self._world.changing():
            self._person.deleted = True

    def join(self, group: "Group") -> None:
        group.add(self, by=self)

    def leave(self, group: "Group") -> None:
        with self._world.changing():
            self._world.set_member(self._enter(group.id), self.id, Member("left"), self.id)

    def _set_blocked(self, blocked: bool) -> None:
        world, status = self._world, {True: Member("kicked"), False: Member("member")}
        with world.changing():
            old, self._person.blocked = status[self._person.blocked], blocked
            world.report_member(
                "my_chat_member", self._chat, world.bot, old, status[blocked], self.id
            )

    def _enter(self, chat_id: int) -> Chat:
        chat = self._world.state.chats[chat_id]
        if self._person.deleted:
            raise Impossible(f"{self.name}'s account is deleted")
        if chat.id != self.id and (
            not chat.member(self.id).present or chat.migrated_to or chat.deleted
        ):
            raise Impossible(f"{self.name} is not in chat {chat_id}")
        return chat

    def _post(
        self, chat: Chat, sender_id: int, topic: int | None, content: dict[str, Any]
    ) -> Message:
        if topic is not None and topic not in chat.topics:
            raise Impossible(f"There is no topic {topic}")
        if chat.id == self.id:
            if self._person.blocked:
                raise Impossible(f"{self.name} has blocked the bot")
            self._person.started = True
        message = self._world.post(chat, sender_id, topic=topic, **content)
        self._world.deliver(message)
        return message


class Group(Conversation):
    """What an admin does is done by the group's creator, unless `by` names another person."""

    old_id: int | None = None

    def __repr__(self) -> str:
        return f"Group({self.id}, {self.title!r})"

    @property
    def title(self) -> str:
        return self._chat.title

    @property
    def has_bot(self) -> bool:
        return self._chat.member(self._world.bot.id).present

    def add(self, user: User, *, by: User | None = None) -> None:
        self._set(user.id, Member("member"), by)

    def kick(self, user: User, *, by: User | None = None) -> None:
        self._set(user.id, Member("kicked"), by)

    def promote(self, user: User, *, by: User | None = None) -> None:
        self._set(user.id, Member("administrator"), by)

    def demote(self, user: User, *, by: User | None = None) -> None:
        self._set(user.id, Member("member"), by)

    def add_bot(self, *, admin: bool = False, by: User | None = None) -> None:
        self._set(self._world.bot.id, Member("administrator" if admin else "member"), by)

    def remove_bot(self, *, ban: bool = True, by: User | None = None) -> None:
        self._set(self._world.bot.id, Member("kicked" if ban else "left"), by)

    def promote_bot(self, *, can_pin: bool = True, by: User | None = None) -> None:
        self._set(self._world.bot.id, Member("administrator", can_pin=can_pin), by)

    def demote_bot(self, *, by: User | None = None) -> None:
        self.add_bot(by=by)

    def mute_bot(self, *, by: User | None = None) -> None:
        self._set(self._world.bot.id, Member("member", can_write=False), by)

    def forbid_photos(self, *, by: User | None = None) -> None:
        self._set(self._world.bot.id, Member("member", can_send_photos=False), by)

    def unmute_bot(self, *, by: User | None = None) -> None:
        """Lift every restriction."""
        self.add_bot(by=by)

    def hide_members(self, hidden: bool = True) -> None:
        """Refuse getChatMember on ordinary members, unless the bot is an admin."""
        with self._world.changing():
            self._chat.members_hidden = hidden

    def other_bot_says(self, text: str) -> Message:
        """After this, privacy mode keeps bare commands from our bot until it posts again."""
        with self._world.changing():
            self._chat.bot_spoke_last = False
            return self._world.post(self._chat, wire.OTHER_BOT.id, **_typed(text))

    def rename(self, title: str, *, by: User | None = None) -> None:
        with self._world.changing():
            self._chat.title = title
            self._world.announce(self._chat, self._actor(by), new_chat_title=title)

    def delete(self) -> None:
        with self._world.changing():
            self._chat.deleted = True

    def migrate(self, *, new_chat_first: bool = False, announce: bool = True) -> int:
        """Become a supergroup. This object follows to the new id, and keeps `old_id`."""
        world = self._world
        with world.changing():
            old = self._chat
            if old.type != "group":
                raise Impossible("Only a group made with supergroup=False can migrate")
            new = world.add_chat(old.title, supergroup=True)
            new.members, old.migrated_to = dict(old.members), new.id
            self.old_id, self.id = old.id, new.id
            notices: list[tuple[Chat, dict[str, Any]]] = [
                (old, {"migrate_to_chat_id": new.id}),
                (new, {"migrate_from_chat_id": old.id}),
            ]
            if announce:
                for chat, service in reversed(notices) if new_chat_first else notices:
                    world.announce(chat, self._actor(None), **service)
            return new.id

    def add_topic(self, name: str) -> int:
        with self._world.changing():
            chat = self._chat
            if not chat.forum:
                raise Impossible("Only a group made with forum=True has topics")
            chat.last_message_id = max(chat.last_message_id, 1)  # 1 is General's
            topic = chat.last_message_id + 1
            chat.topics[topic] = True
            created = {"name": name, "icon_color": 0x6FB9F0}
            self._world.announce(chat, self._actor(None), topic, forum_topic_created=created)
            return topic

    def close_topic(self, topic: int) -> None:
        with self._world.changing():
            self._chat.topics[topic] = False
            self._world.announce(self._chat, self._actor(None), topic, forum_topic_closed={})

    def reopen_topic(self, topic: int) -> None:
        with self._world.changing():
            self._chat.topics[topic] = True
            self._world.announce(self._chat, self._actor(None), topic, forum_topic_reopened={})

    def delete_topic(self, topic: int) -> None:
        """Its messages go with it. The bot is not told."""
        with self._world.changing():
            del self._chat.topics[topic]
            for message in self.messages:
                if message.topic == topic:
                    self._world.erase(self._chat, message.id)

    def _set(self, user_id: int, member: Member, by: User | None) -> None:
        with self._world.changing():
            self._world.set_member(self._chat, user_id, member, self._actor(by))

    def _actor(self, by: User | None) -> int:
        return by.id if by else next(iter(self._chat.members))


def _typed(text: str) -> dict[str, Any]:
    text, entities = finish(text)
    if not 0 < len(text) <= MAX_TEXT:
        raise Impossible(f"A message has 1 to {MAX_TEXT} characters")
    return {"text": text, "html": html.escape(text, quote=False), "entities": entities}
