"""Accusing somebody under Confinement: by a button, from the note, or with /accuse."""

from gamecore.actions.turns import play
from gamecore.models import Match, Player, Seat
from gamecore.refusal import Refusal
from gamecore.rules.deathnote import View, accusation
from gamecore.table import Table
from telegrambot.games.deathnote import accusing, tally
from telegrambot.games.deathnote.note_buttons import BALLOT
from telegrambot.handling import Answer, Request, Routes, Where, number
from telegrambot.outbound import outbox
from telegrambot.text import _

routes = Routes()


def accuse(table: Table, player: Player, phase: int, target: int | None) -> Answer:
    """With no target it withdraws the accusation."""
    seat = _accuser(table, player)
    table.require_phase(phase)
    before: View = table.view(seat.index)
    if target is not None and target == before.confined:
        raise Refusal("deathnote.already_confined")
    play.make_move(table, player, phase, accusation(seat.index, target))
    outbox.remove(player.telegram_id, BALLOT, table.match)
    if target is None:
        return Answer(_("You accuse nobody now."))
    view: View = table.view(seat.index)
    return Answer(
        _(
            "You accuse {name}. Accusers: {count} of the {needed} needed.",
            name=table.labels[target],
            count=len(tally.counted(view)[target]),
            needed=view.accusers_needed,
        )
    )


@routes.tap(BALLOT, Where.PRIVATE)
def ballot_tap(request: Request, code: str, phase: str, close: str = "") -> None:
    table = request.table(code)
    if close:
        outbox.remove(request.player.telegram_id, BALLOT, table.match)
    else:
        table.require_phase(number(phase))
        _show_ballot(table, request.player)


def _show_ballot(table: Table, player: Player) -> None:
    seat, turn = _accuser(table, player), table.match.phase
    table.require_phase(turn)
    outbox.remove(player.telegram_id, BALLOT, table.match)
    outbox.to_seat(table, seat, accusing.ballot, {"turn": turn}, slot=BALLOT)


def _accuser(table: Table, player: Player) -> Seat:
    table.require(Match.Status.RUNNING)
    if not table.match.options.get("confinement"):
        raise Refusal("deathnote.no_confinement")
    seat = table.own_seat(player)
    if not table.in_play(seat):
        raise Refusal("out_of_play")
    return seat
