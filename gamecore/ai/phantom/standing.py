"""How likely a seat is to win the match from a given score.

Points are only a means. A player who is ahead should shadow the nearest rival's guess, and one who
is behind in the last crime should gamble; judging guesses by this chance does both. The constants
are fitted to simulated four-player matches.
"""

from collections.abc import Sequence
from math import exp, sqrt

POINTS_PER_CRIME = 1.2
"""How fast the top score climbs."""
LAST_ROUND = 2.1
"""The crimes to expect beyond that, since a round is always finished and may end in a tie."""
SPREAD = 1.35
"""How far one crime tends to move the gap between two players."""
FAR_BEHIND = 50.0
"""Keeps the exponential finite."""


def winning_chance(
    me: int, scores: Sequence[int], target: int, edges: Sequence[float], *, round_ends: bool
) -> float:
    """`edges` has, by seat, the points that `me` expects to gain on it in each crime."""
    top, own = max(scores), scores[me]
    if round_ends and top >= target and scores.count(top) == 1:
        return float(own == top)
    to_go = (target - top) / POINTS_PER_CRIME + LAST_ROUND
    crimes_left = max(2 if round_ends else 1, to_go)
    scale = SPREAD * sqrt(crimes_left)
    against = sum(
        exp(min(FAR_BEHIND, (score - own - edge * crimes_left) / scale))
        for seat, (score, edge) in enumerate(zip(scores, edges, strict=True))
        if seat != me
    )
    return 1 / (1 + against)
