"""A tournament before it begins: the ways to open one, who is in it, and its options."""

from collections.abc import Iterable, Sequence
from typing import Any

from gamecore.actions import timers
from gamecore.actions.gathering import kept_seats, lobby, topics
from gamecore.actions.gathering.lobby_opening import require_served
from gamecore.actions.tournaments import closing, seating
from gamecore.actions.tournaments.locking import require_live, require_sign_up
from gamecore.actions.turns import endings
from gamecore.db.transaction import save_fields, writing
from gamecore.games import TOURNAMENT_GAMES, rules_for
from gamecore.models import LIVE, Ban, Match, Player, Room, Seat, Timer, Tournament
from gamecore.presenter import presenter
from gamecore.queries import maintenance, tournaments
from gamecore.refusal import Refusal
from gamecore.table import Table
from gamecore.timing.pace import MIN_SECONDS, Pace

BECAME_TOURNAMENT = "tournament"
BECAME_LOBBY = "one_table"


def open_sign_up(
    room: Room,
    host: Player | None,
    game: str,
    *,
    topic_id: int = 0,
    like: Match | Tournament | None = None,
    seated: Sequence[Player] = (),
    carried: Sequence[Player] = (),
) -> Tournament:
    """Open it, with the options of `like` if that is the same game.

    The host and `seated` have asked to play. `carried` have not, and are told; so is the room's
    queue. If those are too many, none of them is picked, and places go to whoever joins.
    """
    if host is not None:
        lobby.require_not_banned(host)
    maintenance.require_off()
    with writing():
        Room.objects.select_for_update(no_key=True).get(pk=room.pk)
        require_served(room)
        if tournaments.live_in(room):
            raise Refusal("tournament_is_on")
        topics.require_no_quick_match(room, topic_id, LIVE)
        options, turn_seconds = _terms(room, game, like)
        tournament = Tournament.objects.create(
            room=room,
            topic_id=topic_id,
            game=game,
            host=host,
            options=options,
            turn_seconds=turn_seconds,
        )
        willing = [host, *seated] if host else seated
        queue = room.lobby_watches.filter(behind__slow=False, behind__topic_id=topic_id)
        queued = [watch.player for watch in queue.select_related("player").order_by("pk")]
        people = _able(dict.fromkeys([*willing, *carried, *queued]))
        if len(people) > (limit := seating.most_people(game)):
            people = [player for player in people if player in willing][:limit]
        for player in people:
            tournament.entrants.create(player=player, carried=player not in willing)
        queue.filter(player__in=people).delete()
        renew_expiry(tournament)
        presenter().tournament_moved_on(tournament)
    return tournament


def game_after(game: str) -> str:
    """The game of a tournament that takes over from a lobby or a match of this one."""
    return game if game in TOURNAMENT_GAMES else TOURNAMENT_GAMES[0]


def may_lead_to_tournament(match: Match) -> bool:
    """Whether its people are together in a group right now."""
    in_group = not (match.room.private or match.in_private) and match.room.chat_id is not None
    return in_group and match.is_quick_and_current


def open_after(previous: Match, host: Player) -> Tournament:
    """Those who have just finished that match are signed up, and so is the queue behind it."""
    if previous.live:
        raise Refusal(f"match_is_{previous.status}")
    if not may_lead_to_tournament(previous):
        raise Refusal("unknown_button")
    stayed = kept_seats.finishers(previous) if kept_seats.is_recent(previous) else []
    return open_sign_up(
        previous.room,
        host,
        game_after(previous.game),
        topic_id=previous.thread_id,
        like=previous,
        carried=stayed,
    )


def is_crowded(table: Table) -> bool:
    """Whether it is a lobby that people have filled, and that could become a tournament."""
    match = table.match
    fits = match.game in TOURNAMENT_GAMES and may_lead_to_tournament(match)
    full = len(table.people) >= table.rules.max_seats
    return fits and full and match.status == Match.Status.LOBBY


def open_from_lobby(table: Table, player: Player, turned_away: Sequence[Player] = ()) -> Tournament:
    """Close the lobby and sign its people up. If it is full, somebody with no seat may do that."""
    match, game = table.match, game_after(table.match.game)
    table.require(Match.Status.LOBBY)
    if not may_lead_to_tournament(match):
        raise Refusal("unknown_button")
    if not is_crowded(table):
        lobby.require_may_set_up(table, player)
    lobby.require_not_banned(player)
    kicks = match.timeline.filter(kind="kicked").values_list("data", flat=True)
    kicked = {kick["player"] for kick in kicks}
    if player.pk in kicked:
        raise Refusal("kicked")
    people = [seat.player for seat in table.people if seat.player]
    if any(person.is_guest for person in people):
        raise Refusal("no_guests_in_tournament")
    if len(people) > seating.most_people(game):
        raise Refusal("tournament_full", limit=seating.most_people(game))
    unasked = [seat.player for seat in table.people if seat.player and seat.carried_over]
    asking = [person for person in people if person not in unasked]
    asking += [other for other in turned_away if other.pk not in kicked]
    endings.abandon(table, BECAME_TOURNAMENT)
    return open_sign_up(
        match.room,
        match.host,
        game,
        topic_id=match.thread_id,
        like=match,
        seated=[*asking, player],
        carried=unasked,
    )


def turn_into_lobby(tournament: Tournament, player: Player) -> Table:
    """For when too few have come."""
    require_may_set_up(tournament, player)
    people = [entrant.player for entrant in tournaments.entrants(tournament)]
    if len(people) > tournament.rules.max_seats:
        raise Refusal("table_full", limit=tournament.rules.max_seats)
    closing.abandon(tournament, BECAME_LOBBY)
    table = lobby.open_lobby(
        tournament.room,
        tournament.host if tournament.host in people else next(iter(people), player),
        tournament.game,
        topic_id=tournament.topic_id,
        pace=Pace(tournament.turn_seconds),
        options=tournament.options,
    )
    for person in people:
        if not table.seat_of(person):
            lobby.join(table, person)
    return table


def require_may_join(tournament: Tournament, player: Player) -> None:
    """All but that the bot can write to them."""
    lobby.require_not_banned(player)
    require_live(tournament)
    entrant = tournament.entrants.filter(player=player).first()
    if entrant and entrant.absence == Seat.Absence.KICKED:
        raise Refusal("kicked_from_tournament")
    require_sign_up(tournament)
    limit = seating.most_people(tournament.game)
    if entrant is None and len(tournaments.entrants(tournament)) >= limit:
        raise Refusal("tournament_full", limit=limit)


def join(tournament: Tournament, player: Player) -> None:
    """Joining again is harmless, and shows that somebody who was carried over is here."""
    require_may_join(tournament, player)
    if not player.reachable:
        raise Refusal("start_first")
    tournament.entrants.update_or_create(player=player, defaults={"carried": False})
    if tournament.host_id is None:
        save_fields(tournament, host=player)
    renew_expiry(tournament)
    presenter().tournament_changed(tournament)


def queue(tournament: Tournament, player: Player) -> None:
    """For a latecomer, who gets a place in the next lobby or tournament, as behind any match."""
    lobby.require_not_banned(player)
    require_live(tournament)
    if tournament.entrants.filter(player=player, absence="").exists():
        raise Refusal("already_seated")
    behind = tournament.matches.order_by("pk").last()
    tournament.room.lobby_watches.update_or_create(player=player, defaults={"behind": behind})


def set_turn_length(tournament: Tournament, player: Player, seconds: int) -> None:
    require_may_set_up(tournament, player)
    if seconds < MIN_SECONDS or Pace(seconds).slow:
        raise Refusal("turn_length")
    save_fields(tournament, turn_seconds=seconds)
    presenter().tournament_changed(tournament)


def set_option(tournament: Tournament, player: Player, name: str, value: Any) -> None:
    require_may_set_up(tournament, player)
    save_fields(tournament, options={**tournament.options, name: value})
    presenter().tournament_changed(tournament)


def require_may_set_up(tournament: Tournament, player: Player) -> None:
    """As in a lobby, anybody who is in it may."""
    require_sign_up(tournament)
    entered = tournament.entrants.filter(player=player, absence="").exists()
    if not entered and player.pk != tournament.host_id:
        raise Refusal("join_first")


def expire(tournament: Tournament, timer: Timer) -> None:
    if maintenance.is_on():
        renew_expiry(tournament)
    else:
        closing.abandon(tournament, "expired")


def _terms(room: Room, game: str, like: Match | Tournament | None) -> tuple[dict[str, Any], int]:
    """The options and the turn length. Tables wait for each other, so they need a quick clock."""
    rules = rules_for(game)
    untimed = isinstance(like, Match) and like.untimed
    pace = lobby.default_pace(room, game)
    options = {**room.options.get(game, {}), **rules.presets[rules.default_preset]}
    if like is not None and like.game == game:
        options, pace = dict(like.options), pace if untimed else Pace(like.turn_seconds)
    return options, rules.turn_seconds if pace.slow else pace.seconds


def _able(people: Iterable[Player]) -> list[Player]:
    reached = {Ban.key_for(player.telegram_id): player for player in people if player.reachable}
    banned = set(Ban.objects.filter(key__in=reached).values_list("key", flat=True))
    return [player for key, player in reached.items() if key not in banned]


def renew_expiry(tournament: Tournament) -> None:
    tournament.timers.all().delete()
    timers.set_tournament_timer(
        tournament, "sign_up_expiry", timers.after(lobby.QUICK_LOBBY_SECONDS)
    )
