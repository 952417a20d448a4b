"""What a room may choose. With no option set, the published rules apply."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Annotated, Any

import msgspec

from gamecore.rules.deathnote.cast import MAX_SEATS, Character, repeats_a_name
from gamecore.rules.deathnote.refusals import Refusal

LONGEST_MATCH = 1000
XS_UNSEEN = 1


class Options(msgspec.Struct, frozen=True, omit_defaults=True):
    max_turns: Annotated[int, msgspec.Meta(ge=1, le=LONGEST_MATCH)] = 20
    cast: Annotated[tuple[Character, ...], msgspec.Meta(max_length=MAX_SEATS)] | None = None
    quiet_first_turn: bool = False
    """No Death Note kills in turn 1."""
    two_proofs: bool = False
    """An arrest needs evidence against its target from two collections."""
    slow_second_note: bool = False
    """The second Death Note kills in even turns only."""
    confinement: bool = False
    """Players accuse each other openly, and the most accused cannot kill in the next turn."""
    shinigami_eyes: bool = False
    """Kira knows who the Xs are, but for one of them, so that a big table ends in time."""

    @property
    def house_rules(self) -> tuple[str, ...]:
        return tuple(rule for rule in HOUSE_RULES if getattr(self, rule))

    @property
    def proofs_needed(self) -> int:
        return 2 if self.two_proofs else 1

    def accusers_needed(self, players: int) -> int:
        """To confine somebody, in a turn that this many players began."""
        return max(2, ceil(players / 3))

    def xs_seen(self, cast: Sequence[Character]) -> int:
        return max(0, cast.count(Character.X) - XS_UNSEEN) if self.shinigami_eyes else 0

    def first_note_works(self, turn: int) -> bool:
        return not (self.quiet_first_turn and turn == 1)

    def second_note_works(self, turn: int) -> bool:
        return self.first_note_works(turn) and not (self.slow_second_note and turn % 2)


HOUSE_RULES = (
    "quiet_first_turn",
    "two_proofs",
    "slow_second_note",
    "confinement",
    "shinigami_eyes",
)
PRESETS: Mapping[str, Mapping[str, Any]] = {
    "classic": {},
    "balanced": {"quiet_first_turn": True, "two_proofs": True, "slow_second_note": True},
    "taskforce": {
        "quiet_first_turn": True,
        "two_proofs": True,
        "confinement": True,
        "shinigami_eyes": True,
    },
}


def read_options(given: Mapping[str, Any]) -> Options:
    try:
        options = msgspec.convert(given, Options)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal.BAD_OPTION.error(str(error)[:200]) from None
    if repeats_a_name(options.cast or ()):
        raise Refusal.BAD_OPTION.error("only X may be in a cast twice")
    return options
