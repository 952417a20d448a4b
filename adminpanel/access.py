"""The signed-in admin, their permissions, and which rooms, matches and secrets they may see."""

from dataclasses import dataclass
from datetime import timedelta

from django.contrib.auth.models import User
from django.contrib.sessions.backends.base import SessionBase
from django.db.models import Q, QuerySet, TextChoices
from django.utils import timezone
from django.utils.translation import gettext_lazy

from gamecore.models import (
    PLAYING,
    Entrant,
    Evening,
    Feedback,
    FormerHolder,
    Match,
    Player,
    Room,
    Seat,
    Tournament,
)

UNLOCK_LASTS = timedelta(minutes=15)
_UNLOCKED = "unlocked_matches"


class Power(TextChoices):
    """Each is a Django permission of this app. Reading needs none."""

    RUN_MATCHES = "run_matches", gettext_lazy("Step into running matches")
    CHANGE_ROOMS = "change_rooms", gettext_lazy("Change room settings")
    VOID_RESULTS = "void_results", gettext_lazy("Void results")
    BAN_PLAYERS = "ban_players", gettext_lazy("Ban players")
    RETRY_FAILURES = "retry_failures", gettext_lazy("Retry failures")
    RUN_MAINTENANCE = "run_maintenance", gettext_lazy("Begin and end maintenance")
    SEND_BROADCASTS = "send_broadcasts", gettext_lazy("Send announcements")
    HANDLE_FEEDBACK = "handle_feedback", gettext_lazy("Handle feedback")
    SEE_SECRETS = "see_secrets", gettext_lazy("See running matches' secrets")
    MANAGE_OPERATORS = "manage_operators", gettext_lazy("Manage operators")


GROUP_ADMIN_POWERS = frozenset({Power.RUN_MATCHES, Power.CHANGE_ROOMS})


@dataclass(frozen=True)
class Admin:
    """An operator, who has a `user`, or a Telegram group's admin, who has a `player`."""

    session: SessionBase
    powers: frozenset[Power]
    user: User | None = None
    player: Player | None = None
    telegram_id: int | None = None
    room_ids: frozenset[int] | None = None
    """None is every room."""

    @property
    def is_operator(self) -> bool:
        return self.user is not None

    @property
    def name(self) -> str:
        return str(self.user or self.player)

    def rooms(self) -> QuerySet[Room]:
        rooms = Room.objects.all()
        return rooms if self.room_ids is None else rooms.filter(pk__in=self.room_ids)

    def matches(self) -> QuerySet[Match]:
        matches = Match.objects.all()
        return matches if self.room_ids is None else matches.filter(room__in=self.room_ids)

    def evenings(self) -> QuerySet[Evening]:
        found = Evening.objects.all()
        return found if self.room_ids is None else found.filter(room__in=self.room_ids)

    def tournaments(self) -> QuerySet[Tournament]:
        found = Tournament.objects.all()
        return found if self.room_ids is None else found.filter(room__in=self.room_ids)

    def players(self) -> QuerySet[Player]:
        if self.room_ids is None:
            return Player.objects.all()
        seated = Seat.objects.filter(match__room__in=self.room_ids).order_by().values("player")
        replaced = FormerHolder.objects.filter(seat__match__room__in=self.room_ids).order_by()
        entered = Entrant.objects.filter(tournament__room__in=self.room_ids).order_by()
        known = seated.union(replaced.values("player"), entered.values("player"))
        return Player.objects.filter(pk__in=known)

    def may_see_secrets(self, match: Match) -> bool:
        """Secrets are its moves, events and whole timeline, and any view but the group's."""
        if self.room_ids is not None and match.room_id not in self.room_ids:
            return False
        if not match.live:
            return True
        until = self.session.get(_UNLOCKED, {}).get(match.code, 0)
        return until > timezone.now().timestamp() and self.may_unlock(match)

    def seals_on(self, feedback: Feedback) -> list[Match]:
        """The running matches whose secrets it may hold, and so keep it from this admin."""
        return [match for match in feedback.sealed_by.all() if not self.may_see_secrets(match)]

    def may_unlock(self, match: Match) -> bool:
        return (
            Power.SEE_SECRETS in self.powers
            and match.status in PLAYING
            and not self.has_seat_in(match)
        )

    def has_seat_in(self, match: Match) -> bool:
        return (
            self.telegram_id is not None and seats_of(self.telegram_id).filter(match=match).exists()
        )

    def remember_unlock(self, match: Match) -> None:
        now = timezone.now()
        held = self.session.get(_UNLOCKED, {}).items()
        self.session[_UNLOCKED] = {code: end for code, end in held if end > now.timestamp()} | {
            match.code: (now + UNLOCK_LASTS).timestamp()
        }


def seats_of(telegram_id: int) -> QuerySet[Seat]:
    """Includes seats that passed to somebody else, since their results still count for them."""
    return Seat.objects.filter(
        Q(player__telegram_id=telegram_id) | Q(former_holders__player__telegram_id=telegram_id)
    )
