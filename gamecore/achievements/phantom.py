"""Tricks and the Phantom: a suspicion is a magnifier, and is right if it lies on the culprit."""

from enum import StrEnum

from gamecore.achievements.base import Judge, Marks, Play
from gamecore.rules.phantom import Reason, View

FLAWLESS_CRIMES = 3
LURED_AT_ONCE = 2
COMEBACK_POINTS = 4


class Feat(StrEnum):
    FLAWLESS = "phantom.flawless"
    MASQUERADE = "phantom.masquerade"
    COMEBACK = "phantom.comeback"


class PhantomJudge(Judge):
    def marks(self, view: View, play: Play) -> Marks:
        seat = play.seat
        own = [made.own for made in play.moves if made.move["do"] == "guess"]
        played = [
            (crime, crime.result)
            for crime, by_person in zip(view.crimes, own, strict=False)
            if by_person and crime.result
        ]
        right = [
            seat in crime.suspects[result.culprit_place].magnifiers for crime, result in played
        ]
        lured = [
            award.points
            for _crime, result in played
            for award in result.awards
            if (award.seat, award.reason) == (seat, Reason.PHANTOM_LURED)
        ]
        behind = [max(result.scores) - result.scores[seat] for _crime, result in played]
        met = {
            Feat.FLAWLESS: sum(right) == len(view.crimes) >= FLAWLESS_CRIMES,
            Feat.MASQUERADE: max(lured, default=0) >= LURED_AT_ONCE,
            Feat.COMEBACK: seat in view.winners and max(behind, default=0) >= COMEBACK_POINTS,
        }
        return Marks(suspicions=right, feats=[feat.value for feat, done in met.items() if done])


JUDGE = PhantomJudge()
