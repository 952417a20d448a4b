"""A screen, its buttons, and the scene from which it is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeVar

from gamecore import names
from gamecore.actions.turns import clock
from gamecore.models import Match, Player, Room, Seat
from gamecore.queries import computer_moves
from gamecore.rules.base import Onlooker, Viewer
from gamecore.table import Table
from telegrambot.text import Markup, bold, mention

Style = Literal["primary", "success", "danger"]
T = TypeVar("T")


@dataclass(frozen=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: Style | None = None
    # Not in `repr`, of which the digests of the messages that were sent earlier are made.
    web_app: bool = field(default=False, repr=False)
    """Its `url` opens as a Mini App. Telegram allows that only in a private chat."""


Rows = list[Sequence[Button | None]]


def tap(text: str, verb: str, *arguments: object, style: Style | None = None) -> Button:
    """A button for the handler `routes.tap(verb)`. Anybody in the chat can read its arguments."""
    return Button(text, ":".join((verb, *map(str, arguments))), style=style)


def in_rows(items: Sequence[T], width: int) -> list[Sequence[T]]:
    return [items[start : start + width] for start in range(0, len(items), width)]


@dataclass(frozen=True)
class Screen:
    """A text that is too long goes out in parts, with the buttons under the last."""

    text: Markup
    buttons: Sequence[Sequence[Button | None]] = ()
    """Missing buttons and empty rows are left out."""
    secret: bool = False
    """It cannot be forwarded, and its picture is behind a spoiler."""
    picture: str | None = None
    """A name from `telegrambot.art`. The text is then its caption, of 1,024 characters at most."""
    silent: bool = False
    pin: bool = False
    asks_reply: bool = False
    """Opens the keyboard for a reply, which goes to `routes.reply(screen)`. It has no buttons."""


class Scene:
    """All that a screen may read. It sees a running match's cards only through `view`."""

    def __init__(
        self,
        params: dict[str, Any],
        bot_username: str,
        room: Room | None = None,
        match: Match | None = None,
        player: Player | None = None,
        seat: Seat | None = None,
        bot_has_main_app: bool = False,
        reader: Player | None = None,
    ) -> None:
        self.reader = reader
        """Whose private chat gets this copy of a public message. It gives them no other view."""
        self.bot_has_main_app = bot_has_main_app
        self.params = params
        self.bot_username = bot_username
        self._room, self._player, self._seat = room, player, seat
        self._table = Table(match) if match else None
        self.private = player is not None

    @property
    def room(self) -> Room:
        return _present(self._room)

    @property
    def player(self) -> Player:
        """Who reads it, in a private chat."""
        return _present(self._player)

    @property
    def seat(self) -> Seat:
        return _present(self._seat)

    @property
    def match(self) -> Match:
        return _present(self._table).match

    @property
    def seats(self) -> list[Seat]:
        return _present(self._table).seats

    @property
    def viewer(self) -> Viewer:
        if self._seat is not None:
            return self._seat.index
        if self._player and self.match.moderated and self.match.moderator_id == self._player.pk:
            return Onlooker.ALL_SEEING
        return Onlooker.GROUP

    @cached_property
    def view(self) -> Any:
        return _present(self._table).view(self.viewer)

    @cached_property
    def revealed(self) -> Any:
        """The view with every secret. It raises until the match is over."""
        if self.match.live:
            raise PermissionError("The match is not over.")
        return _present(self._table).view(Onlooker.ALL_SEEING)

    @property
    def labels(self) -> list[str]:
        return _present(self._table).labels

    def label_of(self, player_id: int | None) -> str:
        """Their label in this match, or else their name."""
        for seat in self.seats:
            if player_id is not None and seat.player_id == player_id:
                return seat.label
        return Player.objects.get(pk=player_id or 0).name

    def labels_during(self, phases: range) -> list[str]:
        """The labels, with a mark on each person for whom a computer moved in these phases."""
        moved = computer_moves.seats_moved_for(self.match, phases)
        return [
            names.played_by_computer(seat.label)
            if seat.number in moved and seat.player_id
            else seat.label
            for seat in self.seats
        ]

    @property
    def same_phase(self) -> bool:
        """Whether the match is still where it was when a notice was queued."""
        table = _present(self._table)
        same = table.match.live and self.params.get("phase") == table.match.phase
        return same and bool(table.phase.actors)

    @property
    def own_seat(self) -> Seat | None:
        """The seat that is the reader's now, whether they are at it or away."""
        return _present(self._table).seat_of(self.player)

    @property
    def owes_move(self) -> bool:
        return self.own_seat in _present(self._table).owing

    @property
    def only_computers_write(self) -> bool:
        return clock.only_computers_write(_present(self._table))

    def name(self, number: int) -> Markup:
        return bold(self.labels[number])

    def mention(self, number: int) -> Markup:
        seat = self.seats[number]
        person = seat.player if seat.by_person else None
        return mention(seat.marked_label, person.telegram_id if person else None)

    def link(self, text: str, start: str = "") -> Button:
        """A button that opens the private chat."""
        return Button(text, url=start_url(self.bot_username, start))

    def heading(self, title: str) -> Markup:
        """The first lines of a private message: no secret, and which room and match it is about."""
        place = self.match.code if self.room.private else f"{self.room.title} · {self.match.code}"
        return Markup("{}\n<i>{}</i>").format(bold(title), place)


def start_url(bot_username: str, start: str) -> str:
    return f"https://t.me/{bot_username}" + (f"?start={start}" if start else "")


def _present(value: T | None) -> T:
    if value is None:
        raise LookupError("This message was queued without it.")
    return value
