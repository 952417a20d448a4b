"""People with no Telegram account. Each is known by a token, of which only a hash is stored."""

import hashlib
import secrets
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from gamecore import names
from gamecore.actions.community import forgetting, rooms
from gamecore.actions.gathering import lobby
from gamecore.db.transaction import writing
from gamecore.models import GuestRequest, Invitation, Match, Player, Room, Seat
from gamecore.refusal import Refusal
from gamecore.site.languages import listed_language
from gamecore.table import Table

MAX_TOKEN_LENGTH = 100
MAX_TYPED_NAME = 64
"""In characters. It is then cleaned and shortened like anybody's name."""
KEPT_AFTER_A_MATCH = timedelta(days=30)
KEPT_WITHOUT_A_MATCH = timedelta(days=1)
SHOWN_AFTER_THE_END = timedelta(hours=1)
PRUNED_AT_A_TIME = 20


def create(typed_name: str, language: str) -> tuple[Player, str]:
    """A new guest and their token, which cannot be found again.

    Call it in one transaction with `invitations.ask` or `open_lobby`, so that a refusal undoes it.
    """
    if len(typed_name) > MAX_TYPED_NAME:
        raise Refusal("too_long", limit=MAX_TYPED_NAME)
    name = names.clean_name(typed_name)
    if name == names.PLACEHOLDER:
        raise Refusal("guest_needs_a_name")
    token = secrets.token_urlsafe(32)
    with writing():
        guest = Player.objects.create(
            name=name, language=listed_language(language), token_hash=_hash(token)
        )
    return guest, token


def by_token(token: str) -> Player | None:
    if len(token) > MAX_TOKEN_LENGTH or not token.isascii():
        return None
    return Player.objects.filter(token_hash=_hash(token)).first()


def current_match(guest: Player) -> Match | None:
    """The latest in which they take part, unless it is long over."""
    lately = Q(ended_at=None) | Q(ended_at__gt=timezone.now() - SHOWN_AFTER_THE_END)
    own = [
        *guest.seats.values_list("match_id", flat=True),
        *Match.objects.filter(moderator=guest).values_list("pk", flat=True),
    ]
    return Match.objects.select_related("room").filter(lately, pk__in=own).order_by("pk").last()


def open_room(title: str, language: str) -> Room:
    """A room with no chat, for friends who are all guests. Nothing is ever sent to it."""
    with writing():
        return Room.objects.create(
            chat_id=None, title=rooms.clean_title(title), language=listed_language(language)
        )


def open_lobby(room: Room, host: Player | None, game: str) -> Table:
    """A quick lobby that is open to guests. Without a host, the first to get a seat becomes it."""
    if (host and not host.is_guest) or room.chat_id is not None or room.private:
        raise ValueError("A guest opens lobbies only in a room with no chat.")
    with writing():
        table = lobby.open_lobby(room, host, game)
        table.update(with_guests=True)
        invitation = Invitation.objects.create(match=table.match)
        if host:
            invitation.requests.create(player=host, status=GuestRequest.Status.ADMITTED)
            lobby.join(table, host)
    return table


def forget(guest: Player) -> None:
    """As /forgetme does for anybody else. Their token then means nothing."""
    if not guest.is_guest:
        raise Refusal("not_a_guest")
    forgetting.start_forgetting(guest)


def forget_old() -> None:
    """Nobody could ask a guest whether they want to be remembered, so they are not for long."""
    now = timezone.now()
    lately = Q(ended_at=None) | Q(ended_at__gt=now - KEPT_AFTER_A_MATCH)
    seated = Seat.objects.filter(player=OuterRef("pk"), match__in=Match.objects.filter(lately))
    moderating = Match.objects.filter(lately, moderator=OuterRef("pk"))
    asking = GuestRequest.objects.filter(
        player=OuterRef("pk"), asked_at__gt=now - KEPT_WITHOUT_A_MATCH
    )
    old = Player.objects.filter(
        ~Exists(seated),
        ~Exists(moderating),
        ~Exists(asking),
        token_hash__isnull=False,
        created_at__lt=now - KEPT_WITHOUT_A_MATCH,
    )
    for guest in old[:PRUNED_AT_A_TIME]:
        forgetting.start_forgetting(guest)


def _hash(token: str) -> str:
    # A token is random and long, so it needs neither salt nor a slow hash.
    return hashlib.sha256(token.encode()).hexdigest()
