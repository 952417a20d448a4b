"""Diary lines: a sentence that a player adds to a move, shown when the match is over."""

from gamecore import names
from gamecore.models import PLAYING, DiaryLine, Player, Seat
from gamecore.refusal import Refusal
from gamecore.table import Table

LINE_LIMIT = 140
ERASE = "-"


def require_open_note(table: Table, player: Player, phase: int) -> Seat:
    """A line can be written only while its move can still be changed, never with hindsight."""
    seat = table.own_seat(player)
    table.require(*PLAYING)
    if phase != table.match.phase or table.phase.closing_move is None:
        raise Refusal("diary_too_late")
    if seat.number not in table.phase.actors:
        raise Refusal("out_of_play")
    return seat


def write(table: Table, player: Player, phase: int, text: str) -> None:
    """One line a turn: a second replaces the first."""
    seat = require_open_note(table, player, phase)
    if len(text) > LINE_LIMIT:
        raise Refusal("too_long", limit=LINE_LIMIT)
    if text in (ERASE, "－", "ー"):  # That key gives these on a Japanese keyboard.
        DiaryLine.objects.filter(seat=seat, phase=phase).delete()
        return
    # As with a name: one visible line, in which nothing is a link, a command or a mention.
    line = names.clean_name(text, limit=LINE_LIMIT)
    if line == names.PLACEHOLDER:
        raise Refusal("diary_empty")
    DiaryLine.objects.update_or_create(seat=seat, phase=phase, defaults={"text": line})
