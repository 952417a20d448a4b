"""Tells each person of the graveyard once, and catches them up with what was said there."""

from gamecore.models import Player
from gamecore.queries import circles
from gamecore.table import Table
from telegrambot.features.relay import batches, graveyard_screens
from telegrambot.features.relay.graveyard_screens import GRAVEYARD
from telegrambot.outbound import outbox, queueing


def welcome_newcomers(table: Table) -> None:
    """Not only at a death: the room may turn it on, or somebody who is out may come back."""
    people = {person.telegram_id: person for person in circles.GRAVEYARD.writers(table)}
    if people:
        told = table.match.outgoing.filter(slot=queueing.slot_name(table.match, GRAVEYARD))
        for chat_id in sorted(filter(None, people.keys() - told.values_list("chat_id", flat=True))):
            welcome(table, people[chat_id])


def welcome(table: Table, player: Player) -> None:
    match = table.match
    outbox.remove(player.telegram_id, GRAVEYARD, match)
    params = {"circle": GRAVEYARD}
    outbox.to_player(player, graveyard_screens.welcome, params, match=match, slot=GRAVEYARD)
    if latest := match.relay_lines.filter(circle=GRAVEYARD).last():
        batches.queue(match, GRAVEYARD, player, 0, latest.pk)
