"""The playground's one group and its people: what the page sees, and what it can do."""

from typing import Literal

from ..conversation import Conversation
from ..errors import Impossible
from ..group import Group
from ..records import Json, Message
from ..telegram import Telegram
from ..user import User

Language = Literal["en", "ko", "ja"]

MAX_PEOPLE = 24
SHOWN_MESSAGES = 300
_COUNTED_UNREAD = 99
_FIRST_NAMES = {
    "en": ("Alex", "Game night"),
    "ko": ("하늘", "보드게임 모임"),
    "ja": ("さくら", "ボドゲ会"),
}


class Table:
    def __init__(self, telegram: Telegram) -> None:
        self._telegram = telegram

    @property
    def people(self) -> list[User]:
        with self._telegram.lock:
            people = self._telegram.state.people.values()
            return [self._telegram.user(person.id) for person in people if not person.is_bot]

    @property
    def group(self) -> Group:
        with self._telegram.lock:
            for chat in self._telegram.state.chats.values():
                if chat.type != "private" and not chat.migrated_to:
                    return self._telegram.group(chat.id)
        raise Impossible("The playground has no group yet")

    def set_up(self, language: Language) -> None:
        """On the first visit, make a person and a group to which they add the bot."""
        with self._telegram.lock:
            if self.people:
                return
            name, title = _FIRST_NAMES[language]
            host = self._telegram.add_user(name, language)
            host.start()
            self._telegram.add_group(title, [host], bot=False).add_bot(admin=True)

    def add_person(self, name: str, language: Language) -> User:
        with self._telegram.lock:
            group = self.group
            if not name.strip():
                raise Impossible("A name cannot be blank")
            if len(self.people) >= MAX_PEOPLE:
                raise Impossible(f"The playground holds {MAX_PEOPLE} people")
            user = self._telegram.add_user(name.strip(), language)
            user.join(group)
            return user

    def add_bot(self, by: User) -> bool:
        """Bring the bot back to the group. False if it is there already."""
        with self._telegram.lock:
            if self.group.has_bot:
                return False
            self.group.add_bot(by=by)
            return True

    def person(self, user_id: int) -> User:
        for user in self.people:
            if user.id == user_id:
                return user
        raise Impossible("There is no such person")

    def message(self, user: User, in_group: bool, message_id: int) -> Message:
        message = (self.group if in_group else user).message(message_id)
        if message is None:
            raise Impossible("That message is gone")
        return message

    def view(self, user_id: int) -> Json:
        """Everything on the page, as one person sees it; the first person, for an unknown id."""
        telegram = self._telegram
        with telegram.lock:
            group, people = self.group, self.people
            viewer = next((user for user in people if user.id == user_id), people[0])
            descriptions = telegram.state.descriptions
            return {
                "viewer": viewer.id,
                "bot": {
                    "username": telegram.bot_username,
                    "description": descriptions.get(viewer.language or "") or descriptions.get(""),
                },
                "people": [self._describe(user, group) for user in people],
                "max_people": MAX_PEOPLE,
                "group": _chat(group, telegram.command_menu(viewer, group))
                | {"title": group.title},
                "private": _chat(viewer, telegram.command_menu(viewer)),
            }

    def _describe(self, user: User, group: Group) -> Json:
        state = self._telegram.state
        return {
            "id": user.id,
            "name": user.name,
            "language": user.language,
            "admin": state.chats[group.id].member(user.id).admin,
            "started": state.people[user.id].started,
            "received": [message.id for message in user.bot_messages[-_COUNTED_UNREAD:]],
        }


def _chat(chat: Conversation, commands: list[dict[str, str]]) -> Json:
    return {
        "id": chat.id,
        "messages": chat.messages[-SHOWN_MESSAGES:],
        "pinned": next(reversed(chat.pinned), None),
        "commands": commands,
    }
