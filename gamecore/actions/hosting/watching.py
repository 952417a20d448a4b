"""Watching a match. The caller checks that the person may see what its group sees."""

from gamecore.actions.gathering import lobby
from gamecore.actions.hosting import absences, readers
from gamecore.actions.talk import guesses
from gamecore.models import LIVE, PLAYING, Player, Room, Watcher
from gamecore.presenter import presenter
from gamecore.queries import circles
from gamecore.queries.watching import may_watch
from gamecore.refusal import Refusal
from gamecore.table import Table, locked_tables


def follow(table: Table, player: Player) -> None:
    """In their private chat. At the live table, looking is enough."""
    _admit(table, player)
    readers.add(table, player)


def stop(table: Table, player: Player) -> None:
    """Their guesses stand."""
    table.match.watchers.filter(player=player).update(in_graveyard=False)
    readers.remove(table, player)
    presenter().table_changed(table)


def stop_in_room(room: Room, player: Player) -> None:
    """They have left its group. Call it in a transaction."""
    for table in locked_tables(room.matches.filter(status__in=LIVE, watchers__player=player)):
        stop(table, player)


def guess(table: Table, player: Player, riddle: str, turn: int, target: int) -> None:
    """For a watcher, and for a player who is out."""
    if table.seat_of(player):
        guesses.make(table, player, turn, target, riddle)
    else:
        guesses.make_as_watcher(table, _admit(table, player), turn, target, riddle)


def enter_graveyard(table: Table, player: Player) -> None:
    """To read it, not to write. Under the match's lock, so no seat can be taken meanwhile."""
    table.require(*PLAYING)
    watcher = _admit(table, player)
    if not circles.GRAVEYARD.writers(table):
        raise Refusal("no_graveyard")
    if not watcher.in_graveyard:
        Watcher.objects.filter(pk=watcher.pk).update(in_graveyard=True, saw_graveyard=True)
        presenter().graveyard_entered(table, player)


def _admit(table: Table, player: Player) -> Watcher:
    table.require(*LIVE)
    lobby.require_not_banned(player)
    absences.require_not_removed(table, player)
    if not may_watch(table, player):
        raise Refusal("watch_taking_part")
    return table.match.watchers.get_or_create(player=player)[0]
