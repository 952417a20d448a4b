"""Who sent a request. Only this module reads the `Authorization` header."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection

from django.conf import settings
from telegram import User

from gamecore.actions.community import guests, languages, people
from gamecore.actions.hosting import big_screens, invitations
from gamecore.db.prepared import Prepared
from gamecore.models import Match, Player
from gamecore.queries import invited
from gamecore.refusal import Refusal
from gamecore.site.languages import listed_language
from gamecore.table import Table
from telegrambot.handling.lookups import Lookup, LookupNeeded, LookupResults
from telegrambot.models import StartLink
from telegrambot.web import init_data

MAX_CREDENTIAL_LENGTH = 4096

_known = Prepared(lambda telegram_id: Player.objects.filter(telegram_id=telegram_id))
_guest = Prepared(lambda pk: Player.objects.filter(pk=pk, token_hash__isnull=False))


class Visitor(ABC):
    """Somebody with a good credential. The methods run on a database thread."""

    key: str
    """What their limits are counted by. It is no credential."""
    language: str
    """For as long as they have no stored player."""
    user: User | None = None
    """Their Telegram account, if they have one."""

    def __init__(self) -> None:
        self.looked_up: LookupResults = {}

    @abstractmethod
    def is_player(self, player: Player) -> bool:
        """Makes no query, since it is asked about each seat whenever the match changes."""

    @abstractmethod
    def stored_player(self) -> Player | None:
        """Looking at a table stores nothing about a person."""

    @abstractmethod
    def acting_player(self) -> Player:
        """Who makes their moves. Refuses a visitor who may only watch."""

    @abstractmethod
    def may_watch(self, match: Match) -> bool:
        """Whether they belong at this table without a seat. It may raise `LookupNeeded`."""

    def require_let_in(self, table: Table) -> None:
        """Refuses whoever is kept from this table, even if they have a seat at it."""
        return

    def has_moved_on(self, match: Match) -> bool:
        """Whether what they follow now leads to another match."""
        return False


class TelegramVisitor(Visitor):
    user: User

    def __init__(self, credential: str) -> None:
        super().__init__()
        self.user = user = init_data.user_in(credential, settings.TELEGRAM_BOT_TOKEN)
        self.key = f"telegram:{user.id}"
        self.language = languages.hint_from_telegram(user.language_code, user.full_name).language

    def is_player(self, player: Player) -> bool:
        return player.telegram_id == self.user.id

    def stored_player(self) -> Player | None:
        return _known.one(self.user.id)

    def acting_player(self) -> Player:
        user = self.user
        return people.get_or_create_player(user.id, user.full_name, user.language_code)

    def may_watch(self, match: Match) -> bool:
        """Members of the match's group. If nothing shows that they are one, they are not."""
        room = match.room
        if room.by_invitation:
            player = self.stored_player()
            return player is not None and invited.belongs(room, player)
        if room.private or room.chat_id is None:
            return room.chat_id == self.user.id
        lookup = Lookup("member", room.chat_id, self.user.id)
        if lookup not in self.looked_up:
            raise LookupNeeded(lookup)
        if self.looked_up[lookup]:
            return True
        # Telegram may be unable to tell, or say of an anonymous admin that they have left.
        player = self.stored_player()
        return player is not None and StartLink.recent(player).filter(room=room).exists()


class GuestVisitor(Visitor):
    def __init__(self, credential: str) -> None:
        super().__init__()
        if (guest := guests.by_token(credential)) is None:
            raise Refusal("table.unknown_guest")
        self._id, self.key = guest.pk, f"guest:{guest.pk}"
        self.language = listed_language(guest.language)
        self.invitation: str | None = None
        """The key in the address of their page."""

    def is_player(self, player: Player) -> bool:
        return player.pk == self._id

    def stored_player(self) -> Player | None:
        return _guest.one(self._id)

    def acting_player(self) -> Player:
        if (guest := self.stored_player()) is None:
            raise Refusal("table.unknown_guest")
        return guest

    def may_watch(self, match: Match) -> bool:
        return True  # Only those who were let in are asked.

    def require_let_in(self, table: Table) -> None:
        try:
            invitations.require_admitted(table, self.acting_player())
        except Refusal as refusal:
            # To a guest who was not let in, a match is like a code that does not exist.
            told = {"not_admitted": "table.not_yours", "kicked": "table.removed"}
            raise Refusal(told.get(refusal.code, refusal.code)) from None

    def has_moved_on(self, match: Match) -> bool:
        if match.live or self.invitation is None:
            return False
        try:
            return invitations.match_for(self.invitation) != match
        except Refusal:
            return False


class ScreenVisitor(Visitor):
    """A laptop or a TV. It is nobody, whoever has opened it."""

    def __init__(self, credential: str) -> None:
        super().__init__()
        if (screen := big_screens.find(credential)) is None:
            raise Refusal("table.unknown_screen")
        self._credential, self.key, self.code = credential, f"screen:{screen.pk}", screen.match.code
        self.language = listed_language(screen.match.room.language)

    def is_player(self, player: Player) -> bool:
        return False

    def stored_player(self) -> None:
        return None

    def acting_player(self) -> Player:
        raise Refusal("table.only_watching")

    def may_watch(self, match: Match) -> bool:
        return match.code == self.code

    def has_moved_on(self, match: Match) -> bool:
        return big_screens.key_of(match) != self._credential


# By the header's first word.
SCHEMES: dict[str, Callable[[str], Visitor]] = {
    "tma": TelegramVisitor,
    "guest": GuestVisitor,
    "screen": ScreenVisitor,
}


def identify(authorization: str, accepted: Collection[str] = SCHEMES) -> Visitor:
    """Runs on a database thread, so that a scheme may look its credential up."""
    scheme, _space, credential = authorization.partition(" ")
    if scheme not in accepted or len(credential) > MAX_CREDENTIAL_LENGTH:
        raise Refusal("table.unknown_visitor")
    return SCHEMES[scheme](credential)
