"""Exact odds of who is who, summed over every way to seat the cast.

Twenty players can be seated in billions of ways, but only seven characters have names. Going
seat by seat and tracking just the set of names used so far leaves at most 128 cases a seat.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from gamecore.rules.deathnote import Character
from gamecore.rules.deathnote.cast import KIRAS_TARGETS

Row = Mapping[Character, float]
_Line = tuple[bool, tuple[float, ...]]
"""Whether a seat is in play, and its weight for each kind of character."""


def solve(cast: Sequence[Character], weights: Sequence[Row], in_play: Sequence[int]) -> list[Row]:
    """Each seat's odds, given how well each character fits it and that the match goes on."""
    kinds = tuple(dict.fromkeys(cast))
    lines = [
        (seat in in_play, tuple(row[kind] for kind in kinds)) for seat, row in enumerate(weights)
    ]
    # Sorted, the seats that are out come first, and tables that differ only in order are one.
    solved = _solve(kinds, tuple(sorted(lines)))
    return [solved[line] for line in lines]


@lru_cache(maxsize=512)
def _solve(kinds: tuple[Character, ...], lines: tuple[_Line, ...]) -> dict[_Line, Row]:
    bits = [0 if kind is Character.X else 1 << place for place, kind in enumerate(kinds)]
    everyone = sum(bits)
    targets = sum(bit for bit, kind in zip(bits, kinds, strict=True) if kind in KIRAS_TARGETS)

    def steps(line: _Line, used: int) -> Iterator[tuple[int, int, float]]:
        in_play, weights = line
        for place, weight in enumerate(weights):
            after = used | bits[place]
            if weight and not used & bits[place] and (in_play or after & targets != targets):
                yield place, after, weight

    reached: list[dict[int, float]] = [{0: 1.0}]
    for line in lines[:-1]:
        following: dict[int, float] = defaultdict(float)
        for used, mass in reached[-1].items():
            for _, after, weight in steps(line, used):
                following[after] += mass * weight
        reached.append(following)

    solved: dict[_Line, Row] = {}
    remaining = {everyone: 1.0}
    for line, before in zip(reversed(lines), reversed(reached), strict=True):
        shares = [0.0] * len(kinds)
        earlier: dict[int, float] = defaultdict(float)
        for used, mass in before.items():
            for place, after, weight in steps(line, used):
                if after in remaining:
                    earlier[used] += weight * remaining[after]
                    shares[place] += mass * weight * remaining[after]
        total = sum(shares) or 1.0
        solved[line] = dict.fromkeys(Character, 0.0) | {
            kind: share / total for kind, share in zip(kinds, shares, strict=True)
        }
        remaining = earlier
    return solved
