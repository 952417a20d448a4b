"""Confinement, a house rule: the most accused player cannot kill next turn. All of it is public."""

from collections.abc import Collection, Mapping

from gamecore.rules.base import Move

ACCUSE = "accuse"

Accusations = Mapping[int, int]
"""Accuser to accused, oldest first."""
Tally = dict[int, tuple[int, ...]]
"""Accused to accusers, the most accused first."""


def accusation(seat: int, target: int | None) -> Move:
    """With no target it withdraws the seat's accusation."""
    move: Move = {"do": ACCUSE, "seat": seat}
    return move if target is None else {**move, "target": target}


def tally_of(accusations: Accusations) -> Tally:
    tally: Tally = {}
    for accuser, accused in accusations.items():
        tally[accused] = (*tally.get(accused, ()), accuser)
    return dict(sorted(tally.items(), key=lambda entry: (-len(entry[1]), entry[0])))


def most_accused(accusations: Accusations, eligible: Collection[int], needed: int) -> int | None:
    """Whom these accusations confine: nobody if there is a tie, or too few accusers."""
    tally = tally_of(accusations)
    counts = {seat: len(accusers) for seat, accusers in tally.items() if seat in eligible}
    top = max(counts.values(), default=0)
    leaders = [seat for seat, count in counts.items() if count == top]
    return leaders[0] if len(leaders) == 1 and top >= needed else None
