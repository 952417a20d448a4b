"""What the buttons under a note do, and those that accuse."""

from collections.abc import Sequence

from gamecore.actions.turns import play
from gamecore.refusal import Refusal
from gamecore.rules.deathnote import Action, Dossier, Note, move_for
from gamecore.table import Table
from telegrambot.games.base import GameTap
from telegrambot.games.deathnote import accusing
from telegrambot.games.deathnote.accuse_handlers import accuse
from telegrambot.games.deathnote.note import note_screen
from telegrambot.handling import Answer, number
from telegrambot.outbound import prompts
from telegrambot.text import _


def answer(table: Table, tapped: GameTap) -> Answer:
    match tapped.arguments:
        case [accusing.ACCUSE, target]:
            return accuse(table, tapped.player, tapped.phase, number(target))
        case [accusing.WITHDRAW]:
            return accuse(table, tapped.player, tapped.phase, None)
    return _write(table, tapped)


def _write(table: Table, tapped: GameTap) -> Answer:
    seat = table.own_seat(tapped.player)
    table.require_phase(tapped.phase)
    if not table.in_play(seat):
        raise Refusal("out_of_play")
    written, second = read_button(table.view(seat.index).me, tapped.arguments)
    if written:
        move = move_for(seat.index, written.action, written.target)
        play.make_move(table, tapped.player, tapped.phase, move)
    if table.match.phase == tapped.phase:
        # The switch's position, and which copy of the note is in use, are no part of the move.
        params = {"turn": tapped.phase, "second": second}
        prompts.edit_prompt(table, seat, note_screen, params, message_id=tapped.private_message_id)
    # A neighbour can read this, so it says no more than the tap did.
    return Answer(_("Written.") if written else _("Now tap a name. Until then, nothing changes."))


def read_button(me: Dossier, arguments: Sequence[str]) -> tuple[Note | None, bool]:
    """What a button writes, if anything, and the switch's position after it."""
    match arguments:
        case ["name", target, switch]:
            second = bool(number(switch))
            return Note(me.action_for_name(second=second), number(target)), second
        case ["switch", switch]:
            return None, bool(number(switch))
        case [Action.BLANK]:
            return Note(Action.BLANK), False
        # The rest are on notes that version 1.0 sent, which had a menu of actions.
        case ["back"]:
            return None, False
        case [word, *target] if word in tuple(Action) and len(target) < 2:
            action = Action(word)
            note = Note(action, number(target[0])) if target else None
            return note, action in me.named_actions[1:]
    raise Refusal("unknown_button")
