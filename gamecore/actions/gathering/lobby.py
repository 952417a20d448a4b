"""A match before it begins: opening it, its seats and its options."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from gamecore import changes
from gamecore.actions import timers
from gamecore.actions.gathering import kept_seats, room_defaults, seating, topics, waiting_lists
from gamecore.actions.turns import endings, no_shows, play
from gamecore.ai.base import Level
from gamecore.db.transaction import writing
from gamecore.games import length_for, rules_for
from gamecore.models import (
    LIVE,
    BigScreen,
    GuestRequest,
    Invitation,
    Match,
    Player,
    Room,
    Timer,
)
from gamecore.models.matches import new_code
from gamecore.presenter import presenter
from gamecore.queries import invited
from gamecore.queries.presence import can_be_dealt_in
from gamecore.refusal import Refusal
from gamecore.table import Table
from gamecore.timing.pace import MAX_SECONDS, MIN_SECONDS, Pace

QUICK_LOBBY_SECONDS = 15 * 60
INVITED_LOBBY_SECONDS = 2 * 3600
"""Of a quick lobby with no group. Friends take longer to come by a link."""
SLOW_LOBBY_SECONDS = 2 * 24 * 3600
NOMINAL_TURN_SECONDS = 120
"""Of a match with no clock. A last call leaves a quarter of it."""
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
    preset = preset or rules.default_preset
    if options is None:
        options = {**room.options.get(game, {}), **rules.presets[preset]}
    with writing():
        if not repeat and not (in_private and room.chat_id is not None):
            Room.objects.select_for_update(no_key=True).get(pk=room.pk)
            _require_space(room, topic_id, slow=pace.slow, scheduled=starts_at is not None)
            if starts_at or pace.daily_at:
                room_defaults.fix_zone(room)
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
        _renew_expiry(table)
        presenter().lobby_opened(table)
        if room.by_invitation or not in_private:
            waiting_lists.tell_watchers(table)
    return table


def default_pace(room: Room, game: str) -> Pace:
    return Pace(room.turn_seconds.get(game, rules_for(game).turn_seconds))


def open_rematch(previous: Match, host: Player, game: str | None = None) -> Table:
    """The same table again: its people, then the queue, and computer players in the places left."""
    if previous.live:
        raise Refusal(f"match_is_{previous.status}")
    if previous.tournament_id:
        raise Refusal("unknown_button")
    last = kept_seats.last_table(previous)
    table = _open_like(previous, host, game or previous.game)
    before = last or previous
    BigScreen.objects.filter(match=before).update(match=table.match)
    changes.report(before.pk)  # Its open pages move on to this one.
    if not table.match.slow:
        _invite_guests_again(before, table, host)
    all_fit = last is None or kept_seats.keep(table, last)
    newcomers = waiting_lists.seat_queue(table)
    computers = before.seats.filter(player=None).count() - newcomers if all_fit else 0
    free = table.rules.max_seats - max(len(table.seats), 1)
    seat_computers(table, max(min(computers, free), 0))
    return table


def _open_like(previous: Match, host: Player, game: str) -> Table:
    """Another game takes over only what is not one game's own: the level, and the kind of clock."""
    same = game == previous.game
    options = room_defaults.options_after(previous, previous.preset, _options_again(previous))
    pace = room_defaults.pace_after(previous)
    usual = default_pace(previous.room, game)
    if not (same or pace.slow or usual.slow):
        pace = usual
    table = open_lobby(
        previous.room,
        host,
        game,
        topic_id=previous.thread_id,
        pace=pace,
        preset=previous.preset if same else None,
        in_private=previous.in_private and previous.room.chat_id is None,
        options=options if same else None,
    )
    table.update(level=previous.level)
    if previous.untimed and (table.match.turn_seconds == previous.turn_seconds or not same):
        table.update(untimed=True, turn_seconds=previous.turn_seconds)
    return table


def _invite_guests_again(previous: Match, table: Table, host: Player) -> None:
    """The same link leads to the rematch, and whoever was admitted need not be admitted again."""
    if not Invitation.objects.filter(match=previous).update(match=table.match):
        return
    table.update(with_guests=True)
    requests = GuestRequest.objects.filter(invitation__match=table.match)
    kicks = previous.timeline.filter(kind="kicked").values_list("data", flat=True)
    removed = requests.filter(player__in=[kick["player"] for kick in kicks])
    removed.update(status=GuestRequest.Status.DECLINED)
    if host.is_guest:
        join(table, host)


def _options_again(previous: Match) -> dict[str, Any]:
    """Without the limit that a scheduled match's last day put on its length."""
    if not (hasattr(previous, "schedule") and previous.schedule.ends_on):
        return dict(previous.options)
    limits = length_for(previous.game).limited_to(1, {})
    rooms_own = previous.room.options.get(previous.game, {})
    kept = {name: value for name, value in previous.options.items() if name not in limits}
    return kept | {name: rooms_own[name] for name in limits if name in rooms_own}


def require_not_banned(player: Player) -> None:
    if seating.is_banned(player):
        raise Refusal("banned")


def require_can_be_dealt_in(table: Table, player: Player) -> None:
    if invited.shuts_out(table.match.room, player):
        raise Refusal("needs_the_link")
    if not can_be_dealt_in(table.match, player):
        raise Refusal("not_admitted" if player.is_guest else "start_first")


def join(table: Table, player: Player) -> None:
    table.require(Match.Status.LOBBY)
    require_not_banned(player)
    if seat := table.seat_of(player):
        if not seat.carried_over:
            raise Refusal("already_seated")
        no_shows.note_act(table, seat)
        presenter().table_changed(table)
        return
    if table.match.moderator_id == player.pk:
        raise Refusal("in_the_chair")
    if table.match.timeline.filter(kind="kicked", data__player=player.pk).exists():
        raise Refusal("kicked")
    require_can_be_dealt_in(table, player)
    if len(table.seats) >= table.rules.max_seats:
        if not seating.computers(table):
            raise Refusal("table_full", limit=table.rules.max_seats)
        table.remove_seat(seating.computers(table)[-1])
    seating.add_seat(table, player)
    if table.match.host_id is None:
        table.change_host(player)
    _renew_expiry(table)
    presenter().table_changed(table)


def leave(table: Table, player: Player) -> None:
    """A sheet stays its host's, whether or not they can come."""
    table.require(Match.Status.LOBBY)
    match = table.match
    if match.moderator_id == player.pk:
        table.update(moderator=None, moderated=False)
    else:
        table.remove_seat(table.own_seat(player))
        waiting_lists.seat_queue(table)
    if match.host_id == player.pk and match.starts_at is None:
        # A lobby in which every seat is only kept would block its topic, with nobody to close it.
        present = any(not seat.carried_over for seat in table.people)
        table.change_host(table.next_host if present else match.moderator)
    if match.host_id is None and match.starts_at is None:
        endings.abandon(table, "deserted")
    else:
        presenter().table_changed(table)


def set_computers(table: Table, player: Player, count: int) -> None:
    """Have this many computer players. A number rather than a step, so a double tap is harmless."""
    require_may_set_up(table, player)
    if len(table.people) + count > table.rules.max_seats:
        raise Refusal("table_full", limit=table.rules.max_seats)
    seat_computers(table, count)


def seat_computers(table: Table, count: int) -> None:
    for seat in seating.computers(table)[count:]:
        table.remove_seat(seat)
    for _missing in range(count - len(seating.computers(table))):
        seating.add_seat(table, None)
    presenter().table_changed(table)


def set_level(table: Table, player: Player, level: Level) -> None:
    require_may_set_up(table, player)
    table.update(level=level.value)
    presenter().table_changed(table)


def set_preset(table: Table, player: Player, preset: str) -> None:
    require_may_set_up(table, player)
    presets = table.rules.presets
    if preset not in presets:
        raise Refusal("unknown_button")
    replaced = presets.get(table.match.preset, {})
    kept = {name: value for name, value in table.match.options.items() if name not in replaced}
    rooms_own = table.match.room.options.get(table.match.game, {})
    table.update(preset=preset, options={**rooms_own, **kept, **presets[preset]})
    presenter().table_changed(table)


def change_game(table: Table, game: str) -> None:
    """People keep their seats, and as many computer players as there is room for."""
    table.require(Match.Status.LOBBY)
    match, rules = table.match, rules_for(game)
    if game == match.game:
        return
    if match.moderator_id and not rules.has_moderator:
        raise Refusal("no_chair")
    if len(table.people) > rules.max_seats:
        raise Refusal("too_many_for_game", limit=rules.max_seats)
    seconds = match.turn_seconds if match.untimed else default_pace(match.room, game).seconds
    table.update(
        game=game,
        preset=rules.default_preset,
        options={**match.room.options.get(game, {}), **rules.presets[rules.default_preset]},
        turn_seconds=seconds,
        room_defaults=room_defaults.of_room(match.room, game),
    )
    table.rules = rules
    _renew_expiry(table)
    seat_computers(table, min(len(seating.computers(table)), rules.max_seats - len(table.people)))


def set_option(table: Table, player: Player, name: str, value: Any) -> None:
    """The rules check it when the match begins."""
    require_may_set_up(table, player)
    table.update(options={**table.match.options, name: value})
    presenter().table_changed(table)


def set_turn_length(table: Table, player: Player, seconds: int) -> None:
    """Within the lobby's kind: a quick match stays quick, and a slow one slow."""
    require_may_set_up(table, player)
    if not MIN_SECONDS <= seconds <= MAX_SECONDS or Pace(seconds).slow != table.match.slow:
        raise Refusal("turn_length")
    table.update(turn_seconds=seconds, untimed=False, daily_at=[])
    room_defaults.overrule_length(table)
    presenter().table_changed(table)


def set_pace(table: Table, pace: Pace) -> None:
    """Of any kind, so only for a room in which no other match could be in the way."""
    if not MIN_SECONDS <= pace.seconds <= MAX_SECONDS:
        raise Refusal("turn_length")
    if pace.daily_at:
        room_defaults.fix_zone(table.match.room)
    daily_at = [f"{moment:%H:%M}" for moment in pace.daily_at]
    table.update(turn_seconds=pace.seconds, daily_at=daily_at, slow=pace.slow, untimed=False)
    room_defaults.overrule_length(table)
    _renew_expiry(table)
    presenter().table_changed(table)


def may_go_without_clock(match: Match) -> bool:
    return not match.slow and match.starts_at is None


def set_no_clock(table: Table, player: Player) -> None:
    """Turns last until all are ready or somebody collects. `set_turn_length` undoes it."""
    require_may_set_up(table, player)
    if not may_go_without_clock(table.match):
        raise Refusal("no_clock_only_in_quick")
    table.update(turn_seconds=NOMINAL_TURN_SECONDS, untimed=True)
    room_defaults.overrule_length(table)
    presenter().table_changed(table)


def begin(table: Table, player: Player) -> None:
    require_may_set_up(table, player)
    if not table.people:
        raise Refusal("nobody_seated")
    if (missing := table.rules.min_seats - len(table.seats)) > 0:
        raise Refusal("too_few", missing=missing, least=table.rules.min_seats)
    topics.lock_rivals(table)
    topics.require_free(table.match)
    if seat := table.seat_of(player):
        no_shows.note_act(table, seat)
    play.begin(table)


def require_may_set_up(table: Table, player: Player) -> None:
    """Anybody at the table may set up a lobby; a scheduled match is its host's."""
    table.require(Match.Status.LOBBY)
    if player.pk == table.match.host_id:
        return
    if table.match.starts_at is not None:
        raise Refusal("host_only")
    if player.pk != table.match.moderator_id and not table.seat_of(player):
        raise Refusal("join_first")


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


def unused_code() -> str:
    while Match.objects.filter(code=(code := new_code())).exists():
        pass
    return code


def _renew_expiry(table: Table) -> None:
    if table.match.starts_at is None:
        timers.cancel(table, "lobby_expiry")
        quick = INVITED_LOBBY_SECONDS if table.match.room.by_invitation else QUICK_LOBBY_SECONDS
        seconds = SLOW_LOBBY_SECONDS if table.match.slow else quick
        timers.set_timer(table, "lobby_expiry", timers.after(seconds))


def expire(table: Table, timer: Timer) -> None:
    endings.abandon(table, "expired")
