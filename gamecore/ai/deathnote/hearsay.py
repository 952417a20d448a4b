"""What players say about themselves, and how far a listener believes what is said."""

from collections.abc import Sequence

from gamecore.ai.base import Claim, Topic
from gamecore.ai.deathnote.clues import Weights
from gamecore.rules.deathnote import INVESTIGATORS, Character, View

_CROWD = (Character.MELLO, Character.MISA, Character.MIKAMI, Character.X)
STORIES = {
    # Those who are hunted hide among the claims that are heard most.
    Character.KIRA: _CROWD,
    Character.L: _CROWD,
    Character.NEAR: _CROWD,
    # Mello's legacy deters Kira only if he knows who Mello is. Burned Mello claims it too.
    Character.MELLO: (Character.MELLO,),
    Character.BURNED_MELLO: (Character.MELLO, Character.BURNED_MELLO),
    # Kira's friends and the bystanders gain by being known for what they are.
    Character.MISA: (Character.MISA,),
    Character.MIKAMI: (Character.MIKAMI,),
    Character.X: (Character.X,),
}
"""The characters that it serves each character to claim."""

SELF_SERVING = 1.0
PLAIN_TRUTH = 1.5
ACCUSED = 1.4
VOUCHED_FOR = 0.8
ADMITS_A_NOTE = 0.8
CHANGED_STORY = 1.5
KNOWS_KIRA = 2.0


def weigh_claims(weights: Weights, view: View, claims: Sequence[Claim]) -> None:
    """Only a speaker's latest word on a topic counts, so repeating it persuades nobody."""
    me = view.me
    heard = [
        claim
        for claim in claims
        if claim.value is not None
        and claim.speaker in range(view.seats)
        and not (me and claim.speaker == me.seat)
    ]
    latest = {
        (claim.speaker, Topic.ACCUSE if claim.topic == Topic.SUSPECT else claim.topic): claim.value
        for claim in heard
    }
    kira = me and (me.seat if me.character is Character.KIRA else me.kira)
    for (speaker, topic), value in latest.items():
        row = weights[speaker]
        if topic == Topic.CHARACTER:
            for character in row:
                row[character] *= (
                    1
                    + PLAIN_TRUTH * (value == character)
                    + SELF_SERVING * _serves(character, value)
                )
            if any(
                (claim.speaker, claim.topic) == (speaker, topic) and claim.value != value
                for claim in heard
            ):
                row[Character.KIRA] *= CHANGED_STORY
        elif topic == Topic.HELD:
            row[Character.KIRA] *= ADMITS_A_NOTE if value else 1.0
        elif type(value) is int and value in range(view.seats) and value != speaker:
            accuses = topic == Topic.ACCUSE
            trust = 3 if speaker in view.exposed else 1
            weights[value][Character.KIRA] *= (ACCUSED if accuses else VOUCHED_FOR) ** trust
            if value == kira:
                for character in row.keys() & (INVESTIGATORS if accuses else (Character.MISA,)):
                    row[character] *= KNOWS_KIRA


def _serves(character: Character, claimed: object) -> float:
    return STORIES[character].count(claimed) / len(STORIES[character])
