"""Offers a tournament to whoever finds no seat, and remembers them for it."""

from gamecore.actions.gathering import lobby
from gamecore.actions.hosting import absences
from gamecore.actions.tournaments import seating, sign_up
from gamecore.models import Match, Player
from gamecore.table import Table
from telegrambot.features.lobby.crowded_screens import offer, people_with
from telegrambot.handling import Answer
from telegrambot.outbound import outbox, queueing
from telegrambot.text import _

SLOT = "crowded"


def offer_instead(table: Table, player: Player) -> Answer | None:
    """For somebody who asks for a seat. None if that is not what stands in their way.

    The message remembers who found no seat, so that they are signed up whoever taps it.
    """
    if table.seat_of(player) or not sign_up.is_crowded(table):
        return None
    lobby.require_not_banned(player)
    absences.require_not_removed(table, player)
    match = table.match
    ids = [person.pk for person in dict.fromkeys([*turned_away(match), player])]
    params = {"ids": ids[: seating.most_people(match.game)]}
    outbox.to_group(table, offer, params, slot=SLOT, only=match.room.chat_id)
    text = _("The table is full. Tap “Make it a tournament”, and everyone can play.")
    return Answer(text, alert=True)


def turned_away(match: Match) -> list[Player]:
    row = outbox.in_slot(match.room.chat_id, queueing.slot_name(match, SLOT)).first()
    return people_with(row.params["ids"]) if row else []
