"""One command or tap, with all that its handler needs. A handler runs in one transaction."""

import re
from copy import copy
from functools import cached_property
from typing import Any, NamedTuple

from telegram import Chat, MaybeInaccessibleMessage, Message, User

from gamecore.actions.community import languages, people, rooms
from gamecore.db.prepared import Prepared
from gamecore.models import Player, Room
from gamecore.models.matches import CODE_ALPHABET, CODE_LENGTH
from gamecore.queries import invited, readers
from gamecore.refusal import Refusal
from gamecore.table import Table, locked_table
from telegrambot.handling import group_rooms, long_answers
from telegrambot.handling.lookups import Lookup, LookupNeeded, LookupResults
from telegrambot.handling.routes import Routes
from telegrambot.models import Outgoing, Priority, StartLink
from telegrambot.outbound import outbox
from telegrambot.ui import ScreenKind
from telegrambot.ui.folding import FOLDED

CODE = re.compile(f"[{CODE_ALPHABET}]{{{CODE_LENGTH}}}")
_room_in = Prepared(lambda chat_id: Room.objects.filter(chat_id=chat_id))


def topic_of(message: object) -> int:
    in_topic = isinstance(message, Message) and message.is_topic_message
    return (getattr(message, "message_thread_id", 0) or 0) if in_topic else 0


class PersonNeeded(Exception):
    """The handler has asked who it is, and the message was sent as a group or a channel."""


class Choice(NamedTuple):
    """A match that the sender was offered for a command, and the phase that it was in then."""

    code: str
    phase: int


class Request:
    def __init__(
        self,
        user: User,
        message: MaybeInaccessibleMessage,
        looked_up: LookupResults,
        routes: Routes,
        *,
        is_tap: bool,
    ) -> None:
        """`message` is the one that they wrote, or the one whose button they tapped."""
        chat = message.chat
        sender_chat = message.sender_chat if isinstance(message, Message) and not is_tap else None
        self.user = user
        self.chat = chat
        self.message_id = message.message_id
        self.topic_id = topic_of(message)
        self.is_tap = is_tap
        self.private = chat.type == Chat.PRIVATE
        self.in_channel = chat.type == Chat.CHANNEL
        self.anonymous = sender_chat is not None or user.is_bot
        """Telegram does not say which person sent it."""
        self.as_group = sender_chat is not None and sender_chat.id == chat.id
        """An anonymous admin sent it: nobody else can write as the group."""
        self.first_contact = False
        """This message is what lets the bot write to them. Set once `player` has been read."""
        self.match_id: int | None = None
        """The match that it turned out to be about, for the timeline of refusals."""
        self.replied_to: int | None = None
        """The Telegram id of the person whose message a command answers."""
        self.mentioned: int | None = None
        """The Telegram id of the person whom a command mentions by name, not by @username."""
        self.replied_to_message: int | None = None
        """The id of the message that a command answers."""
        self.chosen: Choice | None = None
        """The match that they tapped, when they were asked which one the command means."""
        self.routes = routes
        """For a handler that passes the request on to another."""
        self._looked_up = looked_up

    @cached_property
    def player(self) -> Player:
        if self.anonymous:
            raise PersonNeeded
        player = people.get_or_create_player(
            self.user.id, self.user.full_name, self.user.language_code
        )
        if not self.private:
            self._share_language(player)
        elif not self.is_tap:
            self.first_contact = not player.reachable
            people.reached(player)
        return player

    @property
    def person(self) -> Player | None:
        """As `player`, for a handler that can do without."""
        return None if self.anonymous else self.player

    @cached_property
    def room(self) -> Room:
        """The group, or in private the person's own room for practice."""
        if self.private:
            return rooms.get_or_create_room(self.chat.id, "", self.player.language, private=True)
        return group_rooms.room_of(self.chat)

    @cached_property
    def known_room(self) -> Room | None:
        """The group's room, without making one."""
        return None if self.private else _room_in.one(self.chat.id)

    @cached_property
    def settings_room(self) -> Room:
        """The room that a settings menu is for: the group, or in private the menu's own."""
        if not self.private:
            return self.room
        menu = self.message_id if self.is_tap else self.replied_to_message
        rows = Outgoing.objects.filter(chat_id=self.chat.id, message_id=menu or 0, match=None)
        row = rows.select_related("room").order_by("pk").last()
        if not (row and row.room and row.room.by_invitation):
            raise Refusal("unknown_button")
        self.require_admin(row.room)
        return row.room

    @property
    def language(self) -> str:
        """The answer's language: the person's for a tap or in private, and otherwise the room's."""
        person = self.person  # First, since the room may learn its language from them.
        return person.language if person and (self.private or self.is_tap) else self.room.language

    def table(self, code: str) -> Table:
        """The match that a button names, locked. In a group it must be that group's."""
        if not CODE.fullmatch(code):
            raise Refusal("no_such_match")
        with locked_table(code=code) as table:
            if not self.private and table.match.room.chat_id != self.chat.id:
                raise Refusal("no_such_match")
            if not self.anonymous:
                self.match_id = table.match.pk
            return table

    def table_here(self, code: str) -> Table:
        """As `table`, for a button that only ever stands among the match's public messages."""
        table = self.table(code)
        if not self.hears(table):
            raise Refusal("no_such_match")
        return table

    def hears(self, table: Table) -> bool:
        """Whether this chat gets the match's public messages."""
        if table.match.room.chat_id == self.chat.id:
            return not table.match.in_private
        if not self.private:
            return False
        room = table.match.room
        if room.by_invitation and not table.match.live:  # Its link may have led them here since.
            return invited.belongs(room, self.player)
        return readers.reads(table, self.player)

    def is_admin(self, room: Room) -> bool:
        """Telegram is asked again for each request, since an admin can be demoted at any time."""
        if room.private:
            return room.chat_id == self.user.id
        if room.by_invitation:
            return invited.latest_match(room).host_id == self.player.pk
        if room.chat_id is None:
            return False
        if self.as_group and room.chat_id == self.chat.id:
            return True
        if self.anonymous:
            raise PersonNeeded
        answer = self._ask(Lookup("admin", room.chat_id, self.user.id))
        if answer is None:
            raise Refusal("cannot_check_rights")
        return answer

    def require_admin(self, room: Room) -> None:
        if not self.is_admin(room):
            raise Refusal("host_only" if room.by_invitation else "admins_only")

    def require_member(self, room: Room) -> None:
        """Refuses somebody outside the group, where Telegram can tell."""
        if room.chat_id == self.chat.id:
            return
        if room.by_invitation:
            if not invited.belongs(room, self.player):
                raise Refusal("needs_the_link")
            return
        # Telegram may say of an anonymous admin that they have left.
        just_seen = StartLink.recent(self.player).filter(room=room).exists()
        lookup = Lookup("member", room.chat_id or 0, self.user.id)
        if room.private or (not just_seen and self._ask(lookup) is False):
            raise Refusal("not_a_member")
        languages.copy_room_language(room, self.player)

    def is_known_member(self, room: Room) -> bool:
        """Stricter than `require_member`: it never gives the benefit of the doubt."""
        if room.chat_id is None:
            return room.by_invitation and invited.belongs(room, self.player)
        if room.chat_id == self.chat.id or StartLink.recent(self.player).filter(room=room).exists():
            return True
        answer = self._ask(Lookup("member", room.chat_id, self.user.id))
        if answer is None:
            raise Refusal("cannot_check_member")
        return answer

    def has_username(self, room: Room, telegram_id: int, username: str) -> bool:
        answer = self._ask(Lookup("username", room.chat_id or 0, telegram_id, username))
        if answer is None:
            raise Refusal("cannot_check_username")
        return answer

    def reply(
        self, screen: ScreenKind, params: dict[str, Any] | None = None, /, **context: Any
    ) -> None:
        """A new message in this chat. `context` is as for `outbox.to_chat`."""
        if match := context.get("match"):
            context.setdefault("room", match.room)
        if self.private:
            context["player"] = self.player
            if "settings_room" in vars(self):
                context.setdefault("room", self.settings_room)
        else:
            context = {"room": self.room, "thread_id": self.topic_id, **context}
            if screen.long and (board := long_answers.board_in_view(self.room, self.topic_id)):
                params = {**(params or {}), FOLDED: True}
                if "message_id" not in context:
                    long_answers.bring_back_if_buried(board, self.topic_id)
        outbox.to_chat(self.chat.id, screen, params, **context)

    def show(
        self, screen: ScreenKind, params: dict[str, Any] | None = None, /, **context: Any
    ) -> None:
        """For menus: a tap turns the tapped message into this screen, and a command sends it."""
        if self.is_tap and not self.on_a_matchs_message():
            context |= {"slot": f"menu:{self.message_id}", "message_id": self.message_id}
        self.reply(screen, params, **context)

    def row_showing(self, message_id: int | None, screen: ScreenKind) -> Outgoing | None:
        """The outbox row of a message in this chat, if the message still shows this screen."""
        rows = Outgoing.objects.filter(chat_id=self.chat.id, message_id=message_id or 0)
        row = rows.order_by("pk").last()
        return row if row and row.screen == screen.name and not row.remove else None

    def as_tap_on(self, message_id: int) -> "Request":
        """The same sender, as if they had pressed a button of that message."""
        tap = copy(self)
        tap.message_id, tap.is_tap = message_id, True
        return tap

    def on_a_matchs_message(self) -> bool:
        """A made-up button on the board or the news must not turn that message into a menu."""
        tapped = Outgoing.objects.filter(chat_id=self.chat.id, message_id=self.message_id)
        if self.private:
            return tapped.filter(copy=True).exists()
        return tapped.exclude(priority=Priority.REPLY).exists()

    def _share_language(self, player: Player) -> None:
        # A tap may come from a chat that has since become a supergroup, and has no room.
        room = self.known_room if self.is_tap else self.room
        if room:
            group_rooms.learn_language(room, languages.hint_of(player))
            languages.copy_room_language(room, player)

    def _ask(self, lookup: Lookup) -> bool | None:
        if lookup not in self._looked_up:
            raise LookupNeeded(lookup)
        return self._looked_up[lookup]
