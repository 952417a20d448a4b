"""Exact odds of who is who, summed over every way to seat the cast.

Twenty players can be seated in billions of ways, but only seven characters have names. Going
seat by seat and tracking just the set of names used so far leaves at most 128 cases a seat.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from gamecore.rules.deathnote import Character
from gamecore.rules.deathnote.cast import KIRAS_TARGETS

Row = Mapping[Character, float]
_Line = tuple[bool, tuple[float, ...]]
"""Whether a seat is in play, and its weight for each kind of character."""
_NOBODY = dict.fromkeys(Character, 0.0)


def solve(cast: Sequence[Character], weights: Sequence[Row], in_play: Sequence[int]) -> list[Row]:
    """Each seat's odds, given how well each character fits it and that the match goes on."""
    kinds = tuple(dict.fromkeys(cast))
    lines = [
        (seat in in_play, tuple(row[kind] for kind in kinds)) for seat, row in enumerate(weights)
    ]
    # Sorted, the seats that are out come first, and tables that differ only in order are one.
    solved = _solve(kinds, tuple(sorted(lines)))
    return [solved[line] for line in lines]


@cache
def _steps(kinds: tuple[Character, ...], in_play: bool) -> list[list[tuple[int, int]]]:
    """For each set of names used, as bits: the kinds that a seat may take, and the set after it."""
    named = [kind for kind in kinds if kind is not Character.X]
    bits = [1 << named.index(kind) if kind in named else 0 for kind in kinds]
    targets = sum(bit for bit, kind in zip(bits, kinds, strict=True) if kind in KIRAS_TARGETS)
    return [
        [
            (place, used | bit)
            for place, bit in enumerate(bits)
            if not used & bit and (in_play or (used | bit) & targets != targets)
        ]
        for used in range(1 << len(named))
    ]


@lru_cache(maxsize=512)
def _solve(kinds: tuple[Character, ...], lines: tuple[_Line, ...]) -> dict[_Line, Row]:
    cases = len(_steps(kinds, True))
    reached = [[1.0] + [0.0] * (cases - 1)]
    for in_play, weights in lines[:-1]:
        following = [0.0] * cases
        for mass, steps in zip(reached[-1], _steps(kinds, in_play), strict=True):
            if mass:
                for place, after in steps:
                    following[after] += mass * weights[place]
        reached.append(following)

    solved: dict[_Line, Row] = {}
    remaining = [0.0] * (cases - 1) + [1.0]
    for line, before in zip(reversed(lines), reversed(reached), strict=True):
        in_play, weights = line
        shares, earlier = [0.0] * len(kinds), [0.0] * cases
        for used, steps in enumerate(_steps(kinds, in_play)):
            if mass := before[used]:
                for place, after in steps:
                    if rest := weights[place] * remaining[after]:
                        earlier[used] += rest
                        shares[place] += mass * rest
        total = sum(shares) or 1.0
        solved[line] = _NOBODY | {
            kind: share / total for kind, share in zip(kinds, shares, strict=True)
        }
        remaining = earlier
    return solved
