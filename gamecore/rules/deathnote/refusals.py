"""Every reason for which the rules refuse something."""

from enum import StrEnum

from gamecore.rules.base import IllegalMove


class Refusal(StrEnum):
    """The values are the stable `IllegalMove.code`s."""

    BAD_SEATS = "bad_seats"
    BAD_OPTION = "bad_option"
    BAD_CAST = "bad_cast"
    BAD_DEAL = "bad_deal"
    UNKNOWN_MOVE = "unknown_move"
    NOT_NOW = "not_now"
    MATCH_OVER = "match_over"
    NO_SUCH_SEAT = "no_such_seat"
    YOU_ARE_OUT = "you_are_out"
    NOT_YOUR_POWER = "not_your_power"
    NO_DEATH_NOTE = "no_death_note"
    NOTE_ASLEEP = "note_asleep"
    ORDINARY_NOTE_ONLY = "ordinary_note_only"
    ALREADY_BORROWED = "already_borrowed"
    BAD_TARGET = "bad_target"
    TARGET_OUT = "target_out"
    NOT_YOURSELF = "not_yourself"
    NO_EVIDENCE = "no_evidence"
    NOT_IN_CAST = "not_in_cast"

    def error(self, detail: str = "") -> IllegalMove:
        reason = _REASONS[self]
        return IllegalMove(self.value, f"{reason}: {detail}" if detail else reason)


_REASONS = {
    Refusal.BAD_SEATS: "Death Note takes 4 to 20 players",
    Refusal.BAD_OPTION: "an option is not valid",
    Refusal.BAD_CAST: (
        "a cast gives each seat a character, has Kira, L, Near and Mello, and repeats only X"
    ),
    Refusal.BAD_DEAL: (
        "the second Death Note goes to a player in play who is not Kira and does not hold the first"
    ),
    Refusal.UNKNOWN_MOVE: "there is no such move",
    Refusal.NOT_NOW: "that move is not due now",
    Refusal.MATCH_OVER: "the match has ended",
    Refusal.NO_SUCH_SEAT: "there is no such seat",
    Refusal.YOU_ARE_OUT: "a player who is out writes no note",
    Refusal.NOT_YOUR_POWER: "this character cannot do that",
    Refusal.NO_DEATH_NOTE: "a kill needs a Death Note",
    Refusal.NOTE_ASLEEP: "a house rule keeps this Death Note from killing this turn",
    Refusal.ORDINARY_NOTE_ONLY: "a suspicion is written on an ordinary note",
    Refusal.ALREADY_BORROWED: "Mikami cannot borrow while he holds the borrowed note",
    Refusal.BAD_TARGET: "a blank note has no target, and any other names a seat",
    Refusal.TARGET_OUT: "the target is out",
    Refusal.NOT_YOURSELF: "the target must be another player",
    Refusal.NO_EVIDENCE: "an arrest needs enough evidence against the target",
    Refusal.NOT_IN_CAST: "that character is not in this match",
}
