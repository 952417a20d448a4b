"""Accusing somebody under Confinement: by a button, from the note, or with /accuse."""

from functools import partial

from gamecore.actions.turns import play
from gamecore.models import Match, Player, Seat
from gamecore.presenter import presenter
from gamecore.refusal import Refusal
from gamecore.rules.deathnote import View, accusation
from gamecore.table import Table
from telegrambot.games.deathnote import accusing, tally
from telegrambot.games.deathnote.note_buttons import BALLOT
from telegrambot.handling import Answer, Request, Routes, Where, find_table, number
from telegrambot.handling.named_seats import named_seat
from telegrambot.handling.which_match import split_code
from telegrambot.outbound import outbox
from telegrambot.text import _

routes = Routes()

_NOBODY = (
    *("nobody", "none", "withdraw", "cancel"),
    *("철회", "취소", "없음"),
    *("撤回", "取り消し", "キャンセル", "なし"),
)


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
            "You accuse {name}. That makes {count}, and it takes {needed}.",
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


@routes.command("accuse", Where.ANYWHERE)
def accuse_command(request: Request, text: str) -> None:
    name = split_code(request, text)[1]
    table, _name = find_table(request, text, partial(_target, name))
    target = _target(name, request, table)
    if name or target is not None:
        accuse(table, request.player, table.match.phase, target)
        seat = table.own_seat(request.player).index
        count = len(table.view(seat).tally.get(target, ()))
        params = {"seat": seat, "target": target, "count": count, "turn": table.match.phase}
        request.reply(accusing.accused, params, match=table.match)
    elif request.private:
        _show_ballot(table, request.player)
    else:
        presenter().show_again(table)


def _target(name: str, request: Request, table: Table) -> int | None:
    """None if the command names nobody, or says so."""
    _accuser(table, request.player)
    if name.casefold() in _NOBODY and request.mentioned is None:
        return None
    seat = named_seat(request, table, name)
    if seat is None and (name or request.replied_to is not None):
        raise Refusal("deathnote.accuse_whom")
    return seat.index if seat else None


def accuse_as_said(table: Table, player: Player, target: int) -> None:
    """Accusing somebody in the questioning counts too, or the same word would mean two things."""
    view: View = table.view(table.own_seat(player).index)
    if tally.is_open(view) and target != view.confined:
        accuse(table, player, table.match.phase, target)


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
