"""Tricks and the Phantom: a suspicion is a magnifier, and is right if it lies on the culprit."""

from enum import StrEnum

from gamecore.achievements.base import CULPRIT, Asked, Assessment, Riddle, SeatHistory
from gamecore.rules.phantom import Reason, View

FLAWLESS_CRIMES = 3
LURED_AT_ONCE = 2
COMEBACK_POINTS = 4


class AchievementKey(StrEnum):
    FLAWLESS = "phantom.flawless"
    MASQUERADE = "phantom.masquerade"
    COMEBACK = "phantom.comeback"


def _any_place(view: View) -> Asked | None:
    crime = view.table
    return Asked(crime.number, [suspect.place for suspect in crime.suspects]) if crime else None


def _culprit(view: View, crime: int) -> tuple[int] | None:
    result = view.crimes[crime - 1].result if crime <= len(view.crimes) else None
    return (result.culprit_place,) if result else None


RIDDLES = {CULPRIT: Riddle(_any_place, _culprit)}


def assess(view: View, history: SeatHistory) -> Assessment:
    seat = history.seat
    own = [made.own for made in history.moves if made.move["do"] == "guess"]
    played = [
        (crime, crime.result)
        for crime, by_person in zip(view.crimes, own, strict=False)
        if by_person and crime.result
    ]
    right = [seat in crime.suspects[result.culprit_place].magnifiers for crime, result in played]
    lured = [
        award.points
        for _crime, result in played
        for award in result.awards
        if (award.seat, award.reason) == (seat, Reason.PHANTOM_LURED)
    ]
    behind = [max(result.scores) - result.scores[seat] for _crime, result in played]
    deficit = max(behind, default=0)
    met = {
        AchievementKey.FLAWLESS: sum(right) == len(view.crimes) >= FLAWLESS_CRIMES,
        AchievementKey.MASQUERADE: max(lured, default=0) >= LURED_AT_ONCE,
        AchievementKey.COMEBACK: seat in view.winners and deficit >= COMEBACK_POINTS,
    }
    return Assessment(right, achievements=[key.value for key, done in met.items() if done])
