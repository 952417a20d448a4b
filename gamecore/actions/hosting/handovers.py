"""A person takes a seat in a match that has begun. Nobody may ever see two seats' cards."""

import math
from typing import Any, Final

from gamecore import chance, names
from gamecore.actions.gathering import lobby
from gamecore.actions.hosting import absences
from gamecore.actions.talk import questions
from gamecore.actions.turns import clock
from gamecore.models import LIVE, PLAYING, FormerHolder, Player, Seat
from gamecore.presenter import presenter
from gamecore.refusal import Refusal
from gamecore.table import Table

REPLACED: Final = "replaced"
SECRETS_SEEN: Final = "secrets_seen"
"""The timeline entry for a look at a running match's secrets from the panel."""


def join(table: Table, player: Player) -> None:
    """Take a seat in a lobby or, as a latecomer, one that only a computer player has held."""
    if table.match.status not in PLAYING:
        lobby.join(table, player)
        return
    _require_newcomer(table, player)
    # By lot, so that nobody picks a character by what its computer player has said.
    hand_over(table, chance.secure.choice(open_seats(table)), player, by=player.pk)


def require_open(table: Table) -> None:
    """Refuse if nobody at all could join this match."""
    table.require(*LIVE)
    if table.match.status in PLAYING:
        open_seats(table)


def open_seats(table: Table) -> list[Seat]:
    """The seats that a latecomer could take. Refuses if there are none."""
    if table.match.tournament_id:
        raise Refusal("tournament_has_begun")
    free = [seat for seat in table.seats if seat.player_id is None]
    if not free:
        held = table.rules.lasting_secrets and any(seat.absence for seat in table.seats)
        raise Refusal("seat_was_held" if held else "no_free_seat")
    if not in_first_round(table):
        raise Refusal("too_late_to_join")
    return free


def in_first_round(table: Table) -> bool:
    return table.rules.resolved(table.state) == 0


def hand_over(table: Table, seat: Seat, newcomer: Player, **signature: Any) -> None:
    match, former = table.match, seat.player
    if former is not None and table.rules.lasting_secrets:
        raise Refusal("seat_was_held")
    _require_newcomer(table, newcomer)
    if not table.in_play(seat):
        raise Refusal("seat_is_out")
    if former is not None:
        table.tell(former, "replaced")
    before = {"former": former.pk} if former else {"computer": seat.label}
    gone = FormerHolder.everyone.filter(seat__match=match).values_list("label", flat=True)
    label = names.unique_label(newcomer.name, [*table.labels, *gone])
    holder = reseat(table, seat, newcomer, label)
    table.announce(REPLACED, seat, player=newcomer.pk, **before, **signature)
    holder.handover = seat.timeline.filter(kind=REPLACED).last()
    holder.save()
    if former is not None and match.host_id == former.pk:
        absences.pass_host_on(table)
    if seat.number in table.phase.actors:
        clock.leave_at_least(table, math.ceil(match.turn_seconds / 4))
    presenter().table_changed(table)
    questions.pass_questions_on(table, seat)
    table.tell(newcomer, "seated_late")
    presenter().seat_taken_up(table, seat)


def reseat(table: Table, seat: Seat, newcomer: Player, label: str) -> FormerHolder:
    """Only change the seat. Returns its holder until now, not yet saved."""
    holder = FormerHolder(
        seat=seat,
        player=seat.player,
        label=seat.label,
        absence=seat.absence or (Seat.Absence.KICKED if seat.player else ""),
        missed=seat.missed,
        last_move=table.match.move_count,
    )
    table.update_seat(
        seat,
        player=newcomer,
        label=label,
        absence="",
        ready_phase=None,
        excused_phase=table.match.phase,
        missed=0,
        missed_in_a_row=0,
        carried_over=False,
        moves_in_group=False,
    )
    return holder


def announce_secrets_seen(table: Table, **signature: Any) -> None:
    """In a game with lasting secrets, this also closes the match to newcomers."""
    table.announce(SECRETS_SEEN, **signature)


def _require_newcomer(table: Table, player: Player) -> None:
    match = table.match
    if table.seat_of(player):
        table.own_seat(player)  # Has a better reason for somebody who is away.
        raise Refusal("already_seated")
    if player.pk == match.moderator_id:
        raise Refusal("in_the_chair")
    if FormerHolder.objects.filter(seat__match=match, player=player).exists():
        raise Refusal("seen_a_seat")
    if match.watchers.filter(player=player, saw_graveyard=True).exists():
        raise Refusal("saw_graveyard")
    absences.require_not_removed(table, player)
    lobby.require_not_banned(player)
    lobby.require_can_be_dealt_in(table, player)
    if table.rules.lasting_secrets and _unknown_person_saw_secrets(table):
        raise Refusal("closed_to_newcomers")


def _unknown_person_saw_secrets(table: Table) -> bool:
    """An operator or a forgotten person has seen secrets, and could come back as a newcomer."""
    people = [table.match.moderator, *(seat.player for seat in table.seats)]
    people += [watcher.player for watcher in table.match.watchers.filter(saw_graveyard=True)]
    forgotten = any(person and person.forgotten for person in people)
    return forgotten or table.match.timeline.filter(kind=SECRETS_SEEN).exists()
