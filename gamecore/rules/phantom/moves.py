"""The shapes of the moves, and the reasons for refusing one."""

from enum import StrEnum

import msgspec

from gamecore.rules.base import IllegalMove
from gamecore.rules.phantom.cards import Colour
from gamecore.rules.phantom.seating import On


class Refusal(StrEnum):
    """The codes of IllegalMove."""

    BAD_SEATS = "bad_seats"
    BAD_OPTION = "bad_option"
    NEEDS_FULL_DECK = "needs_full_deck"
    MALFORMED = "malformed"
    MATCH_OVER = "match_over"
    WRONG_PHASE = "wrong_phase"
    BAD_DEAL = "bad_deal"
    NOT_YOUR_TURN = "not_your_turn"
    ALREADY_DISCARDED = "already_discarded"
    NOT_IN_HAND = "not_in_hand"
    FALSE_CLUE = "false_clue"
    BAD_TARGET = "bad_target"

    def because(self, reason: str) -> IllegalMove:
        return IllegalMove(self.value, reason)


class Lead(msgspec.Struct, tag_field="do", tag="lead"):
    investigator: int


class Deal(msgspec.Struct, tag_field="do", tag="deal"):
    hands: tuple[tuple[int, ...], ...]
    centre: tuple[int, ...]


class Discard(msgspec.Struct, tag_field="do", tag="discard"):
    investigator: int
    card: int


class Play(msgspec.Struct, tag_field="do", tag="play"):
    investigator: int
    card: int
    token: Colour


class Guess(msgspec.Struct, tag_field="do", tag="guess"):
    seat: int
    on: On


class Stop(msgspec.Struct, tag_field="do", tag="stop"):
    """The host's move when a match's last day is over: the scores stand as they are."""


Parsed = Lead | Deal | Discard | Play | Guess | Stop


class _Envelope(msgspec.Struct):
    """For speed: msgspec caches its analysis of a struct, but not that of a bare union."""

    move: Parsed


def parse(move: object) -> Parsed:
    try:
        return msgspec.convert({"move": move}, _Envelope).move
    except (msgspec.ValidationError, ValueError) as error:
        detail = str(error).replace("$.move.", "").replace(" - at `$.move`", "")
        raise Refusal.MALFORMED.because(f"not a move of this game: {detail}") from None
