"""The message on which a watcher guesses. Each turn has its own, which goes when the turn does."""

from gamecore.models import Player
from gamecore.queries import readers, watching
from gamecore.table import Table
from telegrambot.features.watching import watch_screens
from telegrambot.outbound import outbox, queueing


def ask_watchers(table: Table) -> None:
    """Call it after the board is queued, so that the question stands under the board."""
    watchers = readers.outsiders(table)
    turns = {asked.turn for asked in watching.open_riddles(table).values()} if watchers else ()
    for turn in turns:
        slot = f"guess{turn}"
        rows = table.match.outgoing.filter(slot=queueing.slot_name(table.match, slot))
        asked = set(rows.values_list("player", flat=True))
        for watcher in watchers:
            if watcher.pk not in asked:
                outbox.to_watcher(table, watcher, watch_screens.guess, {"turn": turn}, slot=slot)


def show_riddle(table: Table, player: Player, riddle: str) -> None:
    """Turn their message to this riddle, whether they are a watcher or a player who is out."""
    rows = table.match.outgoing.filter(player=player, slot__startswith="guess", remove=False)
    for row in rows:
        outbox.edit(row, row.params | {"riddle": riddle})
