"""Opening a lobby, where the room has space for one."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from gamecore.actions.gathering import room_defaults, seating, topics, waiting_lists
from gamecore.actions.gathering.lobby_expiry import renew_expiry
from gamecore.actions.gathering.lobby_seats import require_not_banned
from gamecore.db.transaction import writing
from gamecore.games import rules_for
from gamecore.models import (
    LIVE,
    Match,
    Player,
    Room,
)
from gamecore.models.matches import new_code
from gamecore.presenter import presenter
from gamecore.queries import maintenance
from gamecore.queries.served import served_rooms
from gamecore.refusal import Refusal
from gamecore.table import Table
from gamecore.timing.pace import MAX_SECONDS, MIN_SECONDS, Pace

MAX_LONG_MATCHES = 5
"""Slow and scheduled matches that one room may have at a time."""


def open_lobby(
    room: Room,
    host: Player | None,
    game: str,
    *,
    topic_id: int = 0,
    pace: Pace | None = None,
    preset: str | None = None,
    options: Mapping[str, Any] | None = None,
    starts_at: datetime | None = None,
    repeat: bool = False,
    in_private: bool = False,
) -> Table:
    """Open a lobby and seat its host, if they can be reached. The caller's transaction holds it.

    A weekly `repeat` replaces the match before it, so the room's limits are not checked again.
    Nor do they apply to a group's match that is played `in_private`, and so takes up no topic.
    """
    rules = rules_for(game)
    pace = pace or default_pace(room, game)
    if not MIN_SECONDS <= pace.seconds <= MAX_SECONDS:
        raise Refusal("turn_length")
    if host is not None:
        require_not_banned(host)
    if not (pace.slow or starts_at):
        maintenance.require_off()
    preset = preset or rules.default_preset
    if options is None:
        options = {**room.options.get(game, {}), **rules.presets[preset]}
    with writing():
        if not repeat and not (in_private and room.chat_id is not None):
            Room.objects.select_for_update(no_key=True).get(pk=room.pk)
            _require_space(room, topic_id, slow=pace.slow, scheduled=starts_at is not None)
            if starts_at or pace.daily_at:
                room_defaults.fix_zone(room)
        require_served(room)
        match = Match.objects.create(
            code=unused_code(),
            room=room,
            topic_id=topic_id,
            game=game,
            host=host,
            preset=preset,
            options=dict(options),
            turn_seconds=pace.seconds,
            daily_at=[f"{moment:%H:%M}" for moment in pace.daily_at],
            slow=pace.slow,
            starts_at=starts_at,
            in_private=in_private,
            room_defaults=room_defaults.of_room(room, game),
        )
        table = Table(match)
        if host is not None and host.reachable:
            seating.add_seat(table, host)
        renew_expiry(table)
        presenter().lobby_opened(table)
        if room.by_invitation or not in_private:
            waiting_lists.tell_watchers(table)
    return table


def require_served(room: Room) -> None:
    """A private chat or a web page can ask for a match in a group that has been blocked since."""
    if room.is_group and not served_rooms().filter(pk=room.pk).exists():
        raise Refusal("group_not_served")


def default_pace(room: Room, game: str) -> Pace:
    return Pace(room.turn_seconds.get(game, rules_for(game).turn_seconds))


def unused_code() -> str:
    while Match.objects.filter(code=(code := new_code())).exists():
        pass
    return code


def _require_space(room: Room, topic_id: int, *, slow: bool, scheduled: bool) -> None:
    if not (slow or scheduled):
        topics.require_no_tournament(room, topic_id)
    live = list(room.matches.filter(status__in=LIVE).defer("state"))
    live = [match for match in live if not match.in_private or room.chat_id is None]
    if not scheduled:
        for match in live:
            waits_for_start = match.starts_at is not None and match.began_at is None
            alike = not waits_for_start and (match.topic_id, match.slow) == (topic_id, slow)
            alike = alike or room.by_invitation  # Its link leads to one match at a time.
            if alike and match.status == Match.Status.LOBBY:
                raise Refusal("lobby_already_open", code=match.code)
            if alike and (room.by_invitation or not slow):
                raise Refusal("match_already_running", code=match.code)
    long_matches = sum(match.slow or match.starts_at is not None for match in live)
    if (slow or scheduled) and long_matches >= MAX_LONG_MATCHES:
        raise Refusal("too_many_matches", limit=MAX_LONG_MATCHES)
