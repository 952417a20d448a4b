"""Chooses a chat's next message and renders it. Runs on the database thread."""

import hashlib
import logging
import math
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from django.db.models import Min
from django.utils import timezone, translation

from gamecore.db.prepared import Prepared
from gamecore.db.transaction import DATABASE_OUTAGE
from gamecore.site.languages import listed_language
from telegrambot.art import picture_language
from telegrambot.models import Outgoing, Priority, UploadedPicture
from telegrambot.outbound import delivery_results, leaving, pacing, untold_results, wording_fallback
from telegrambot.outbound.delivery import Delivery
from telegrambot.text import Markup, _, italic
from telegrambot.text.markup import pages
from telegrambot.ui import Scene, Screen, Screens

logger = logging.getLogger(__name__)

LOOK_AT_MOST = 200
# Each has a lane of its own, so that no message of a match waits behind it.
_ASIDE = (Priority.REPLY, Priority.TALK, Priority.RELAY, Priority.BROADCAST)

_pending = Outgoing.objects.filter(status=Outgoing.Status.PENDING)
_waiting_chats = Prepared(
    lambda: (
        _pending.values("chat_id")
        .annotate(best=Min("priority"), first=Min("id"))
        .order_by("first")
        .values_list("chat_id", "best")
    )
)
_waiting_in = Prepared(
    lambda chat_id: (
        _pending.filter(chat_id=chat_id)
        .order_by("id")
        .select_related("match", "room", "player", "seat")[:LOOK_AT_MOST]
    )
)
_uploaded = Prepared(
    lambda name, language: UploadedPicture.objects.filter(name=name, language=language)
)


@dataclass(frozen=True)
class NextMessage:
    delivery: Delivery | None
    again_at: float = math.inf
    """When the chat may have something else to send."""
    priority: int = Priority.MATCH
    deletions: Sequence[Delivery] = ()
    """They count against no rate limit, so they follow the message in the same turn."""


def waiting_chats() -> list[tuple[int, int]]:
    """Each chat that has something pending, with its best priority, longest waiting first."""
    return [(chat_id, best) for chat_id, best in _waiting_chats.rows()]


def choose(
    chat_id: int,
    free_at: Mapping[Priority, float],
    bot_username: str,
    screens: Screens,
    has_main_app: bool = False,
) -> NextMessage:
    def ready_at(row: Outgoing) -> float:
        allowed = 0.0 if row.remove else max(free_at[_urgency(row)], pacing.held_until(row))
        return max(allowed, row.not_before.timestamp() if row.not_before else 0.0)

    rows = _waiting_in.all(chat_id)
    more = len(rows) == LOOK_AT_MOST
    # Set aside, so that the replies behind them need not wait too.
    held = [
        row
        for row in rows
        if untold_results.would_give_away(row, screens) or leaving.must_wait(row, rows)
    ]
    rows = [row for row in rows if row not in held]
    look_again = time.time() + pacing.LOOK_AGAIN_SECONDS if held else math.inf
    deletions: list[Delivery] = []
    message = None
    while rows:
        eligible, now = list(_eligible(rows)), time.time()
        ready = [row for row in eligible if ready_at(row) <= now and (row.remove or not message)]
        if not ready and message:
            return NextMessage(message, now, min(row.priority for row in rows), deletions)
        if not ready:
            first = min(eligible, key=ready_at)
            return NextMessage(None, min(ready_at(first), look_again), first.priority, deletions)
        row = min(ready, key=_urgency)
        rows.remove(row)
        delivery = _prepare(row, bot_username, screens, has_main_app)
        if delivery and untold_results.would_give_away(row, screens):
            look_again = now + pacing.LOOK_AGAIN_SECONDS  # A match ended while it was drawn.
        elif delivery and row.remove:
            deletions.append(delivery)
        elif delivery:
            message = delivery
    return NextMessage(message, time.time() if more else look_again, deletions=deletions)


def _urgency(row: Outgoing) -> Priority:
    edit_in_group = row.message_id is not None and not row.private and not row.remove
    if edit_in_group and row.priority in (Priority.MATCH, Priority.SLOW_MATCH):
        return Priority.EDIT
    return Priority(row.priority)


def _eligible(rows: list[Outgoing]) -> Iterator[Outgoing]:
    """Every edit, but only the first new message of each lane, so that they stay in order."""
    lanes = set()
    for row in rows:
        if row.message_id is not None or row.remove:
            yield row
            continue
        aside = row.priority if row.priority in _ASIDE else None
        if (row.match_id, aside) not in lanes:
            lanes.add((row.match_id, aside))
            yield row


def _prepare(
    row: Outgoing, bot_username: str, screens: Screens, has_main_app: bool
) -> Delivery | None:
    """None if the row turned out to need no call, or has changed meanwhile."""
    if row.match and row.room:
        row.match.room = row.room
    reader = row.player or row.room
    language = listed_language(reader.language if reader else None)
    try:
        screen = wording_fallback.drawn(
            row, language, lambda: _render(row, language, bot_username, screens, has_main_app)
        )
    except DATABASE_OUTAGE:
        raise
    except Exception as error:
        # No traceback: the code that failed could tell whose screen it was.
        logger.error("Message %s could not be rendered (%s)", row.pk, type(error).__name__)
        delivery_results.give_up(row, f"Could not be rendered: {type(error).__name__}")
        return None
    if screen is None:
        if row.message_id is None:
            delivery_results.skip(row, Outgoing.Status.DROPPED)
            return None
        if not delivery_results.turn_into_removal(row):
            return None
        screen = _in_place_of_deleted(language)

    parts = pages(screen.text)
    last = row.message_id is not None or row.page >= len(parts) - 1
    quiet = row.room and row.room.quiet_hours
    hushed = bool(row.room and quiet and timezone.localtime(timezone=row.room.zone).time() in quiet)
    screen = replace(
        screen,
        text=parts[min(row.page, len(parts) - 1)],
        buttons=screen.buttons if last else (),
        picture=None if row.without_picture else screen.picture,
        silent=screen.silent or hushed or row.page > 0,
    )
    digest = hashlib.blake2b(repr((screen.text, screen.buttons)).encode(), digest_size=16)
    if not row.remove and row.digest == f"{row.message_id}:{digest.hexdigest()}":
        delivery_results.skip(row, Outgoing.Status.SENT)
        return None
    file_id = None
    if screen.picture and row.message_id is None:
        uploaded = _uploaded.one(screen.picture, picture_language(language))
        file_id = uploaded.file_id if uploaded else None
    return Delivery(row, screen, language, digest.hexdigest(), last, file_id)


def _render(
    row: Outgoing, language: str, bot_username: str, screens: Screens, has_main_app: bool = False
) -> Screen | None:
    if row.leaves:
        return Screen(Markup())
    if row.remove:
        return None if row.message_id is None else _in_place_of_deleted(language)
    if row.seat and row.seat.player_id != row.player_id:
        return None  # The seat has changed hands since.
    with translation.override(language):
        # A copy is drawn as the group's own message is, and so can show nothing more.
        player, reader = (None, row.player) if row.copy else (row.player, None)
        scene = Scene(
            row.params, bot_username, row.room, row.match, player, row.seat, has_main_app, reader
        )
        return screens.by_name[row.screen].draw(scene)


def _in_place_of_deleted(language: str) -> Screen:
    """For a message that is too old for Telegram to delete."""
    with translation.override(language):
        return Screen(italic(_("This message is out of date.")))
