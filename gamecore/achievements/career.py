"""The achievements that take more than one match, in any game."""

from enum import StrEnum

STREAK = 3
REGULAR_MATCHES = 10


class Milestone(StrEnum):
    FIRST_WIN = "first_win"
    HAT_TRICK = "hat_trick"
    REGULAR = "regular"


def milestones(finished: int, streak: int) -> list[str]:
    reached = {
        Milestone.FIRST_WIN: streak >= 1,
        Milestone.HAT_TRICK: streak >= STREAK,
        Milestone.REGULAR: finished >= REGULAR_MATCHES,
    }
    return [milestone.value for milestone, met in reached.items() if met]
