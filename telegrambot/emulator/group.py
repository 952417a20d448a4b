"""What can happen to a group, from any thread."""

from collections.abc import Callable
from functools import partial
from typing import Any

from . import wire
from .conversation import Conversation, typed
from .errors import Impossible
from .records import Member, Message
from .user import User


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

    def promote(self, user: User, *, by: User | None = None, anonymous: bool = False) -> None:
        self._set(user.id, Member("administrator", anonymous=anonymous), by)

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
            return self._world.post(self._chat, wire.OTHER_BOT.id, **typed(text))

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
            if announce:
                self.announce_migration(new_chat_first=new_chat_first)
            return new.id

    def announce_migration(self, *, new_chat_first: bool = False, status_at: int = 0) -> None:
        """Send a migration's three updates: a notice in each chat, and the bot's new status.

        The status comes after `status_at` of the notices.
        """
        world = self._world
        with world.changing():
            if self.old_id is None:
                raise Impossible("The group has not migrated")
            old, new, actor = world.state.chats[self.old_id], self._chat, self._actor(None)
            updates: list[Callable[[], object]] = [
                partial(world.announce, old, actor, migrate_to_chat_id=new.id),
                partial(world.announce, new, actor, migrate_from_chat_id=old.id),
            ]
            if new_chat_first:
                updates.reverse()
            if self.has_bot:
                change = (world.bot, Member("left"), new.member(world.bot.id), actor)
                status = partial(world.report_member, "my_chat_member", new, *change)
                updates.insert(status_at, status)
            for send in updates:
                send()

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

    def close_topic(self, topic: int | None) -> None:
        """None is General."""
        self._set_open(topic, False, forum_topic_closed={})

    def reopen_topic(self, topic: int | None) -> None:
        self._set_open(topic, True, forum_topic_reopened={})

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

    def _set_open(self, topic: int | None, is_open: bool, **service: Any) -> None:
        with self._world.changing():
            chat = self._chat
            if not chat.forum:
                raise Impossible("Only a group made with forum=True has topics")
            if topic:
                chat.topics[topic] = is_open
            else:
                chat.general_open = is_open
            self._world.announce(chat, self._actor(None), topic, **service)

    def _actor(self, by: User | None) -> int:
        user_id = by.id if by else next(iter(self._chat.members))
        return wire.ANONYMOUS_ADMIN.id if self._chat.member(user_id).anonymous else user_id
