"""/forge, and the buttons of a forged note."""

from collections.abc import Sequence
from typing import Any

from gamecore.actions.hosting import absences
from gamecore.models import PLAYING, Seat
from gamecore.refusal import Refusal
from gamecore.rules.deathnote import RULES, Action, Note, View
from gamecore.table import Table
from telegrambot.games.deathnote import forgery, note_buttons, taps
from telegrambot.handling import Answer, Request, Routes, Where, named_table, number
from telegrambot.outbound import outbox
from telegrambot.text import _

routes = Routes()

MENU = "forge"


@routes.start("forge")
@routes.command("forge", Where.ANYWHERE)
def forge_command(request: Request, text: str) -> Answer | None:
    if not request.private:
        return Answer(_("Send me that in our private chat."), start="forge_")
    playing = absences.live_matches_of(request.player).filter(status__in=PLAYING)
    named, _rest = named_table(request, text)
    if named:
        playing = playing.filter(pk=named.match.pk)
    tables = [request.table(match.code) for match in playing]
    tables = [table for table in tables if _can_forge(request, table)]
    if not tables:
        raise Refusal("nothing_to_forge")
    for table in tables:
        _show_menu(request, table)
    return None


@routes.tap("forge")
def forge_tap(request: Request, code: str, character: str | None = None) -> None:
    table = _table_to_forge(request, code, character)
    if character is None:
        _show_menu(request, table)
        return
    # The menu goes, because it would give the forgery away in a photo.
    if not outbox.remove(request.chat.id, MENU, table.match):
        raise Refusal("stale")
    seat, params = table.own_seat(request.player), {"character": character}
    outbox.to_seat(table, seat, forgery.forged_card, params)
    outbox.to_seat(table, seat, forgery.forged_note, params | {"turn": table.match.phase})


@routes.tap("forged")
def write_on_forgery(request: Request, code: str, character: str, turn: str, *marks: str) -> Answer:
    """The pop-up keeps its owner from taking it for the note that counts."""
    table = _table_to_forge(request, code, character)
    table.require_phase(number(turn))
    seat = table.own_seat(request.player)
    row = request.row_showing(request.message_id, forgery.forged_note)
    if row is None:
        raise Refusal("stale")
    params = row.params | {"character": character, "turn": number(turn)}
    if len(marks) == 2 and marks[0] != note_buttons.SWITCH:
        # Version 1.0 sent it. Its marks are what is written, and the action that wants a name.
        marks = tuple(next(filter(None, reversed(marks)), "back").split("."))
    outbox.edit(row, _params_after_tap(table, seat, params, marks))
    warning = _("This note is a forgery, and nothing on it counts. /me brings back your real one.")
    return Answer(warning, alert=True)


def _table_to_forge(request: Request, code: str, character: str | None) -> Table:
    table = request.table(code)
    table.require(*PLAYING)
    if not request.private or not _can_forge(request, table):
        raise Refusal("nothing_to_forge")
    if character is not None and character not in table.rules.claimable(table.state):
        raise Refusal("unknown_button")
    return table


def _can_forge(request: Request, table: Table) -> bool:
    seat = table.seat_of(request.player)
    return bool(seat and seat.by_person and table.rules is RULES)


def _show_menu(request: Request, table: Table) -> None:
    outbox.remove(request.chat.id, MENU, table.match)
    outbox.to_seat(table, table.own_seat(request.player), forgery.menu, slot=MENU)


def _params_after_tap(
    table: Table, seat: Seat, params: dict[str, Any], marks: Sequence[str]
) -> dict[str, Any]:
    """A forged note's parameters after a tap. It refuses whatever a real one would."""
    view = forgery.forged_view_of(table.view(seat.index), table.match, params["character"])
    if view.me is None or not view.me.actions:
        raise Refusal("out_of_play")
    if marks in ((forgery.READY,), (forgery.UNREADY,)):
        if "note" not in params:
            raise Refusal("move_before_ready")
        return params | {forgery.READY: forgery.READY in marks}
    note, second = taps.read_button(view.me, marks)
    if note is None:
        return params | {"second": second}
    if note.target is not None and note.target not in view.me.actions.get(note.action, ()):
        raise Refusal(f"deathnote.{_why_not(view, note)}")
    return params | {"second": second, "note": [note.action, note.target]}


def _why_not(view: View, note: Note) -> str:
    assert view.me is not None
    if note.target not in view.in_play:
        return "target_out"
    if note.target == view.me.seat:
        return "not_yourself"
    return "no_evidence" if note.action is Action.ARREST else "not_your_power"
