"""What a person can do, from any thread."""

import time
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from . import web_apps, wire
from .conversation import Conversation, typed
from .errors import Impossible
from .links import start_parameter
from .markup import utf16_length
from .records import Button, Chat, Entity, Member, Message, Person, Tap

if TYPE_CHECKING:
    from .group import Group

_CHANNEL = {"id": -1_001_000_000_001, "type": "channel", "title": "A channel"}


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

    def open(self, url: str | None, group: "Group | None" = None) -> Message:
        """Follow a t.me/BOT?start=... link and press Start, or a startgroup link into `group`."""
        if group:
            return self._start_in(group, url or "")
        parameter = start_parameter(url or "", str(self._world.bot.username))
        if parameter is None:
            raise Impossible(f"{url!r} is not a link that starts the bot")
        return self.start(parameter)

    def follow(self, tap: Tap, group: "Group | None" = None) -> Message | None:
        """Wait for a tap's answer, and `open` its link if a client would. None if it would not."""
        return self.open(link, group) if (link := tap.wait().opens) else None

    def open_web_app(self, message: Message, button: str | Button) -> web_apps.Launch:
        """Press a `web_app` button or a t.me/BOT?startapp=... link. The bot is not told."""
        button = message.button(button) if isinstance(button, str) else button
        with self._world.lock:
            chat = self._enter(message.chat_id)
            return web_apps.from_button(self._world, self._person, chat, button)

    def say(
        self,
        text: str,
        group: "Group | None" = None,
        *,
        topic: int | None = None,
        reply_to: Message | None = None,
        anonymous: bool = False,
        as_channel: bool = False,
        monospace: bool = False,
        mention: "User | None" = None,
    ) -> Message:
        """Write in a group, in the chat of the message replied to, or else to the bot.

        An admin who writes `anonymous` stays hidden from the bot's look-ups until promoted anew.
        A `mention` adds that person's name, as a client does for somebody with no username.
        """
        content = typed(f"{text} {mention.name}" if mention else text, monospace=monospace)
        if mention:
            start, length = utf16_length(text) + 1, utf16_length(mention.name)
            named = Entity("text_mention", start, length, user_id=mention.id)
            content["entities"] = (*content["entities"], named)
        with self._world.changing():
            chat_id = group.id if group else reply_to.chat_id if reply_to else self.id
            chat, sender_id = self._enter(chat_id), self.id
            if reply_to:
                content["reply_to"], topic = reply_to.id, topic or reply_to.topic
            if anonymous:
                if not chat.member(self.id).admin:
                    raise Impossible("Only an admin can write anonymously")
                chat.members[self.id] = replace(chat.member(self.id), anonymous=True)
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
            new = replace(old, **typed(text), edits=old.edits + 1, edit_date=time.time())
            chat.messages[new.id] = new
            self._world.deliver(new, "edited_message")
            return new

    def delete(self, message: Message) -> None:
        """Delete a message for everyone. The bot is not told."""
        with self._world.changing():
            chat = self._enter(message.chat_id)
            own = self.id in (chat.id, message.sender_id)
            if not own and not chat.member(self.id).admin:
                raise Impossible("Only an admin can delete another's message")
            self._world.erase(chat, message.id)

    def tap(self, message: Message, button: str | Button = "", *, data: str | None = None) -> Tap:
        """Press a button, by its label or with made-up `data`.

        The tap of a link button is answered at once with the link, for `follow`.
        """
        if data is None:
            button = message.button(button) if isinstance(button, str) else button
            if button.web_app:
                raise Impossible("That button opens a Mini App: use open_web_app")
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

    def _start_in(self, group: "Group", url: str) -> Message:
        username = str(self._world.bot.username)
        parameter = start_parameter(url, username, "startgroup")
        if parameter is None:
            raise Impossible(f"{url!r} is not a link that adds the bot to a group")
        with self._world.changing():
            anonymous = self._enter(group.id).member(self.id).anonymous
            if not group.has_bot:
                group.add_bot(by=self)
            return self.say(f"/start@{username} {parameter}", group, anonymous=anonymous)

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
        if chat.closed_to(self.id, topic):
            raise Impossible("Only an admin can write in a closed topic")
        first = not self._person.started
        if chat.id == self.id:
            if self._person.blocked:
                raise Impossible(f"{self.name} has blocked the bot")
            self._person.started = True
        message = self._world.post(chat, sender_id, topic=topic, **content)
        self._world.deliver(message, first=first)
        return message
