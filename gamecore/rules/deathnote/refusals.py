"""Every reason for which the rules refuse something."""

from enum import Enum

from gamecore.rules.base import IllegalMove


class Refusal(Enum):
    """Each is a stable `IllegalMove.code`, and its reason in English."""

    BAD_SEATS = "bad_seats", "Death Note takes 4 to 20 players"
    BAD_OPTION = "bad_option", "an option is not valid"
    BAD_CAST = (
        "bad_cast",
        "a cast gives each seat a character, has Kira, L, Near and Mello, and repeats only X",
    )
    BAD_SEEN = "bad_seen", "Kira sees as many different Xs as the house rule says, and nobody else"
    BAD_DEAL = (
        "bad_deal",
        "the second Death Note goes to a player in play who is not Kira "
        "and does not hold the first",
    )
    UNKNOWN_MOVE = "unknown_move", "there is no such move"
    NOT_NOW = "not_now", "that move is not due now"
    MATCH_OVER = "match_over", "the match has ended"
    NO_SUCH_SEAT = "no_such_seat", "there is no such seat"
    YOU_ARE_OUT = "you_are_out", "a player who is out writes no note"
    NOT_YOUR_POWER = "not_your_power", "this character cannot do that"
    NO_DEATH_NOTE = "no_death_note", "a kill needs a Death Note"
    NOTE_ASLEEP = "note_asleep", "a house rule keeps this Death Note from killing this turn"
    ORDINARY_NOTE_ONLY = "ordinary_note_only", "a suspicion is written on an ordinary note"
    ALREADY_BORROWED = "already_borrowed", "Mikami cannot borrow while he holds the borrowed note"
    BAD_TARGET = "bad_target", "a blank note has no target, and any other names a seat"
    TARGET_OUT = "target_out", "the target is out"
    NOT_YOURSELF = "not_yourself", "the target must be another player"
    NO_EVIDENCE = "no_evidence", "an arrest needs enough evidence against the target"
    NO_CONFINEMENT = "no_confinement", "an accusation needs the option confinement"
    CONFINED = "confined", "a confined player cannot kill"
    NOT_IN_CAST = "not_in_cast", "that character is not in this match"

    def error(self, detail: str = "") -> IllegalMove:
        code, reason = self.value
        return IllegalMove(code, f"{reason}: {detail}" if detail else reason)
