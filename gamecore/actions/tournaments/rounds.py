"""A tournament's course: the heats, a short break, and the final. Each has a time limit."""

import math
from collections.abc import Sequence

from django.utils import timezone

from gamecore import chance, changes, names
from gamecore.actions import timers
from gamecore.actions.gathering import lobby, topics
from gamecore.actions.tournaments import closing, seating, sign_up
from gamecore.actions.tournaments.locking import live_tables
from gamecore.actions.turns import pauses, play
from gamecore.db.transaction import save_fields
from gamecore.games import length_for
from gamecore.models import (
    FINAL_TABLE,
    LIVE,
    PLAYING,
    Entrant,
    Match,
    Player,
    Seat,
    Timer,
    Tournament,
)
from gamecore.presenter import presenter
from gamecore.queries import maintenance, tournaments
from gamecore.refusal import Refusal
from gamecore.table import Table

Stage = Tournament.Stage

BREAK_SECONDS = 30
_AFTER_MAINTENANCE_SECONDS = 120
SHORTEST_ROUND_SECONDS = 20 * 60
# A round may take this many times as long as a table is likely to.
ROUND_ALLOWANCE = 2


def begin(tournament: Tournament, player: Player) -> None:
    sign_up.require_may_set_up(tournament, player)
    tournament.entrants.filter(player=player).update(carried=False)
    entrants = tournaments.entrants(tournament)
    least = seating.fewest_people(tournament.game)
    if len(entrants) < least:
        raise Refusal("too_few_for_tournament", least=least, missing=least - len(entrants))
    topics.require_no_quick_match(tournament.room, tournament.topic_id, PLAYING)
    drawn = chance.secure.sample(entrants, len(entrants))
    for lot, entrant in enumerate(drawn, 1):
        save_fields(entrant, lot=lot)
    save_fields(tournament, stage=Stage.HEATS, began_at=timezone.now())
    _begin_round(tournament, dict(enumerate(seating.split(drawn, tournament.game), 1)))


def round_seconds(tournament: Tournament) -> int:
    """The longest that the heats, or the final, may last. It is a whole number of minutes."""
    length = length_for(tournament.game)
    phases = length.likely_phases(tournament.rules.best_seats, tournament.options)
    allowed = phases * tournament.turn_seconds * length.time_used * ROUND_ALLOWANCE
    return max(SHORTEST_ROUND_SECONDS, math.ceil(allowed / 60) * 60)


def table_is_over(tournament: Tournament, timer: Timer) -> None:
    """Its people have heard how it ended. After the round's last table, the next stage begins."""
    changes.report(timer.data["match"])
    others_play = tournament.matches.filter(status__in=LIVE).exists()
    if others_play or tournament.timers.filter(kind="table_over").exists():
        presenter().tournament_table_over(tournament, Match.objects.get(pk=timer.data["match"]))
    elif final := tournaments.final_of(tournament):
        _end_with(tournament, final)
    elif not _ends_without_final(tournament):
        tournament.timers.all().delete()
        save_fields(tournament, stage=Stage.BREAK)
        timers.set_tournament_timer(tournament, "final", timers.after(BREAK_SECONDS))
        presenter().tournament_moved_on(tournament)


def begin_final(tournament: Tournament, timer: Timer) -> None:
    """The finalists are chosen only now, so whoever has left since makes room for the next."""
    if maintenance.is_on():
        return  # It waits for `release_final`.
    if not _ends_without_final(tournament):
        save_fields(tournament, stage=Stage.FINAL)
        _begin_round(tournament, {FINAL_TABLE: tournaments.finalists(tournament)})
        for match_id in tournament.matches.values_list("pk", flat=True):
            changes.report(match_id)  # The heats' open pages move on to the final.


def release_final(tournament: Tournament) -> None:
    """After maintenance. Everybody is told anew, and has a moment to come back."""
    tournament.timers.all().delete()
    timers.set_tournament_timer(tournament, "final", timers.after(_AFTER_MAINTENANCE_SECONDS))
    presenter().tournament_moved_on(tournament)


def call_time(tournament: Tournament, timer: Timer) -> None:
    """Each table that is still playing, or on a break, ends as its scores stand."""
    tables = live_tables(tournament)
    if any(table.match.stop_reason == pauses.NEW_BOT for table in tables):
        # Nobody can play until they have the new bot, and that wait has a limit of its own.
        due_at = timers.after(round_seconds(tournament))
        timers.set_tournament_timer(tournament, "round_limit", due_at)
        return
    final_move = length_for(tournament.game).final_move
    assert final_move is not None
    for table in tables:
        if table.match.status == Match.Status.PAUSED:
            pauses.resume(table)
        table.announce("time_called")
        play.advance(table, final_move, play.Source.HOST)


def _begin_round(tournament: Tournament, tables: dict[int, Sequence[Entrant]]) -> None:
    tournament.timers.all().delete()
    timers.set_tournament_timer(tournament, "round_limit", timers.after(round_seconds(tournament)))
    matches = [_seat(tournament, number, people) for number, people in tables.items()]
    # First, so that people learn their table before they get its cards.
    presenter().tournament_moved_on(tournament)
    for match in matches:
        play.begin(Table(match))


def _seat(tournament: Tournament, number: int, entrants: Sequence[Entrant]) -> Match:
    """It has no host of its own: the tournament's has the controls of every table."""
    match = Match.objects.create(
        code=lobby.unused_code(),
        room=tournament.room,
        topic_id=tournament.topic_id,
        game=tournament.game,
        preset=tournament.rules.default_preset,
        options=tournament.options,
        turn_seconds=tournament.turn_seconds,
        in_private=True,
        tournament=tournament,
        table_number=number,
    )
    labels = tournaments.labels(tournament)
    for entrant in entrants:
        label = labels[entrant.player_id]
        unasked = entrant.carried and number != FINAL_TABLE
        Seat.objects.create(match=match, player=entrant.player, label=label, carried_over=unasked)
    for _gap in range(tournament.rules.best_seats - len(entrants)):
        seated = Seat.objects.filter(match__tournament=tournament).values_list("label", flat=True)
        label = names.computer_label(tournament.room.language, {*labels.values(), *seated})
        Seat.objects.create(match=match, label=label)
    return match


def _ends_without_final(tournament: Tournament) -> bool:
    """A final takes two people. One who is left alone wins, if they have finished a heat."""
    ranking = tournaments.ranking(tournament)
    if len(ranking) > 1:
        return False
    heat = ranking and tournament.matches.filter(seats__player=ranking[0].player).first()
    if heat and tournaments.has_result(heat):
        closing.crown(tournament, ranking)
    else:
        closing.abandon(tournament, "deserted")
    return True


def _end_with(tournament: Tournament, final: Match) -> None:
    order = tournaments.order_at(tournament, final) if tournaments.has_result(final) else []
    if not order:
        closing.abandon(tournament, "no_final")
        return
    finalists = set(final.seats.values_list("player", flat=True))
    rest = [other for other in tournaments.ranking(tournament) if other.player_id not in finalists]
    closing.crown(tournament, [*order, *rest])
