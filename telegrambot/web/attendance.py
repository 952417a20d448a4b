"""Tells the core whose table is open, so that the chat need not bring them their moves."""

from collections.abc import Sequence
from contextlib import suppress

from gamecore.actions.hosting import presence
from gamecore.db.transaction import writing
from gamecore.refusal import Refusal
from telegrambot.web.identity import Visitor


def stay(match_id: int, visitors: Sequence[Visitor]) -> None:
    players = {player.pk for visitor in visitors if (player := visitor.stored_player())}
    if players:
        # The match may have been deleted, and then its streams are about to end.
        with suppress(Refusal), writing():
            for player_id in sorted(players):
                presence.stay(match_id, player_id)


def leave(match_id: int, visitor: Visitor) -> None:
    if player := visitor.stored_player():
        presence.leave(match_id, player.pk)
