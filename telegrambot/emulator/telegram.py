"""The emulator's main class: one Telegram, with one bot in it."""

import threading
import time
from collections.abc import Callable, Iterable
from typing import TypeVar

from .conversation import Conversation
from .errors import Impossible
from .group import Group
from .records import Call, Chat, Member, Person, State
from .user import User
from .world import World

DEFAULT_TOKEN = "7000000001:emulator-token-that-opens-nothing-real"

T = TypeVar("T")


class Telegram(World):
    """`limits`, `privacy` and `all_language_codes` may be switched at any time.

    `call_log` bounds the log of calls.
    """

    def __init__(
        self,
        token: str = DEFAULT_TOKEN,
        *,
        limits: bool = False,
        privacy: bool = True,
        call_log: int | None = 100_000,
        bot_name: str = "Sasin",
        bot_username: str = "sasin_bot",
    ) -> None:
        bot = Person(int(token.partition(":")[0]), bot_name, username=bot_username, is_bot=True)
        super().__init__(token, bot, limits=limits, privacy=privacy, call_log=call_log)
        self.bot_username = bot_username
        self._switches = limits, privacy

    def reset(self) -> None:
        """Start afresh. Update and tap ids go on rising, so that a running bot keeps up."""
        with self.lock:
            self.limits, self.privacy = self._switches
            self.all_language_codes = self.test_server = False
            self.main_web_app = None
            self.faults.clear()
            self.call_log.clear()
            old = self.state
            self.load(State(next_update_id=old.next_update_id, last_tap_id=old.last_tap_id), {})

    def add_user(
        self,
        name: str,
        language: str | None = "en",
        *,
        username: str | None = None,
        last_name: str | None = None,
        started: bool = False,
    ) -> User:
        """With `started`, they pressed Start some time ago, and no update says so."""
        with self.changing():
            user_id = 5_000_000_000 + self.next_serial()
            person = Person(user_id, name, last_name, username, language, started=started)
            self.state.people[user_id] = person
            self.state.chats[user_id] = Chat(user_id, "private")
        return User(self, user_id)

    def add_group(
        self,
        title: str,
        members: Iterable[User] = (),
        *,
        admins: Iterable[User] = (),
        forum: bool = False,
        supergroup: bool = True,
        bot: bool = True,
        direct_messages: bool = False,
    ) -> Group:
        """The first admin, or else the first member, is its creator. No update is sent."""
        roles = {user.id: Member("administrator") for user in admins}
        roles |= {user.id: Member("member") for user in members if user.id not in roles}
        if not roles:
            raise Impossible("A group needs at least one person")
        roles[next(iter(roles))] = Member("creator")
        if bot:
            roles[self.bot.id] = Member("member")
        with self.changing():
            chat = self.add_chat(title, supergroup, forum)
            chat.members, chat.direct_messages = roles, direct_messages
        return Group(self, chat.id)

    def user(self, user_id: int) -> User:
        return User(self, self.state.people[user_id].id)

    def group(self, chat_id: int) -> Group:
        return Group(self, self.state.chats[chat_id].id)

    def calls(self, *methods: str, chat: Conversation | int | None = None) -> list[Call]:
        """The bot's calls, oldest first. getUpdates is left out unless it is asked for."""
        chat_id = chat.id if isinstance(chat, Conversation) else chat
        with self.lock:
            return [
                call
                for call in self.call_log
                if (call.method in methods if methods else call.method != "getUpdates")
                and chat_id in (None, call.chat_id)
            ]

    def clear_calls(self) -> None:
        with self.lock:
            self.call_log.clear()

    @property
    def pending_updates(self) -> int:
        """How many updates the bot has yet to confirm."""
        with self.lock:
            return len(self.updates.waiting())

    def restart_update_ids(self, first_id: int = 1000) -> None:
        """As after a week of silence: waiting updates are gone, and ids start elsewhere."""
        with self.changing():
            self.updates.restart(first_id)

    def command_menu(self, user: User, group: Group | None = None) -> list[dict[str, str]]:
        """The commands that this person's client offers: those of the narrowest scope."""
        with self.lock:
            if group is None:
                scopes = [f"chat:{user.id}", "all_private_chats"]
            else:
                admin = self.state.chats[group.id].member(user.id).admin
                scopes = [
                    f"chat_member:{group.id}:{user.id}",
                    f"chat_administrators:{group.id}",
                    f"chat:{group.id}",
                    "all_chat_administrators",
                    "all_group_chats",
                ]
                scopes = [scope for scope in scopes if admin or "administrators" not in scope]
            for scope in (*scopes, "default"):
                for language in ((user.language or "")[:2], ""):
                    if commands := self.state.commands.get(f"{scope}/{language}"):
                        return commands
        return []

    def wait_for(self, condition: Callable[[], T | None], timeout: float = 10) -> T:
        """Block until `condition()` gives something true, and return that."""
        deadline, changed = time.monotonic() + timeout, threading.Event()
        self.changed.listeners.add(changed.set)
        try:
            while not (result := condition()):
                if time.monotonic() > deadline:
                    raise TimeoutError(f"The condition did not hold within {timeout} s")
                changed.wait(0.05)  # it may depend on more than this world
                changed.clear()
            return result
        finally:
            self.changed.listeners.discard(changed.set)
