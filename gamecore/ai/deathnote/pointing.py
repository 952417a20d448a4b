"""Who openly pointed at whom, and who claimed to be what. All of it is public."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gamecore.ai.base import Claim, Topic
from gamecore.rules.deathnote import View


class Finger(NamedTuple):
    turn: int
    accuser: int
    accused: int


def fingers(view: View, claims: Sequence[Claim]) -> list[Finger]:
    """Accusations under confinement and in talk, by turn. Saying it twice in a turn counts once."""
    found = {
        Finger(turn, accuser, accused)
        for turn, accusations in enumerate(view.accusations, 1)
        for accuser, accused in accusations.items()
    }
    found |= {
        Finger(claim.phase, claim.speaker, claim.value)
        for claim in claims
        if claim.topic in (Topic.ACCUSE, Topic.SUSPECT) and type(claim.value) is int
    }
    return sorted(found)


def claimed_characters(claims: Sequence[Claim], turn: int) -> dict[int, str]:
    """What each seat last claimed to be, up to and including the turn."""
    return {
        claim.speaker: claim.value
        for claim in claims
        if claim.phase <= turn and claim.topic is Topic.CHARACTER and isinstance(claim.value, str)
    }


def most_often(seats: Iterable[int]) -> int | None:
    """The one seat that is listed more often than any other, and at least twice."""
    top = Counter(seats).most_common(2)
    if not top or top[0][1] < 2 or (len(top) == 2 and top[1][1] == top[0][1]):
        return None
    return top[0][0]
