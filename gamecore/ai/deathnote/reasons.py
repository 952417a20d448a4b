"""The reason that can be given aloud for an accusation.

It rests on the group's view alone, so it is the same whatever the accuser's character.
"""

from enum import StrEnum
from typing import NamedTuple

from gamecore.ai.deathnote.confinements import charges
from gamecore.rules.deathnote import View


class Ground(StrEnum):
    """The strongest comes first."""

    KILLING_STOPPED = "killing_stopped"
    """Nobody died in `turn`, while the accused was confined."""
    ACCUSER_DIED = "accuser_died"
    """`witness` accused them, and was killed in the next turn, which is `turn`."""
    INVESTIGATOR_AGREES = "investigator_agrees"
    """`witness`, an exposed investigator, accuses them too."""
    ACCUSED_ME = "accused_me"
    SAME_AS_BEFORE = "same_as_before"
    OTHERS_AGREE = "others_agree"
    """`witness` was the first to accuse them in this turn."""
    HUNCH = "hunch"


class Reason(NamedTuple):
    ground: Ground
    turn: int | None = None
    witness: int | None = None


def reason_for(view: View, accuser: int, accused: int) -> Reason:
    """For an accusation in the open turn, just before or just after it is made."""
    for news in reversed(view.news):
        if view.confined_in(news.turn) == accused and not news.killed:
            return Reason(Ground.KILLING_STOPPED, news.turn)
    against = [charge for charge in charges(view) if charge.accused == accused]
    for charge in reversed(against):
        if charge.accuser_died:
            return Reason(Ground.ACCUSER_DIED, charge.turn + 1, charge.accuser)
    allies = [seat for seat in view.tally.get(accused, ()) if seat != accuser]
    if investigators := [seat for seat in allies if seat in view.exposed]:
        return Reason(Ground.INVESTIGATOR_AGREES, witness=investigators[0])
    if accused in view.tally.get(accuser, ()):
        return Reason(Ground.ACCUSED_ME)
    if accuser in view.tally_at(view.turn - 1).get(accused, ()):
        return Reason(Ground.SAME_AS_BEFORE)
    return Reason(Ground.OTHERS_AGREE, witness=allies[0]) if allies else Reason(Ground.HUNCH)
