"""What a computer player says in the group.

Whether it declines and which kind of remark it makes are drawn first, at rates that are the
same for every character. Only the content draws on its secrets, and only some of the time.
"""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from gamecore.ai.base import Claim, Level, Topic
from gamecore.ai.deathnote.belief import Belief
from gamecore.ai.deathnote.hearsay import STORIES
from gamecore.rules.deathnote import Character, Paper, View

DECLINES = 0.12
ACCUSES = 0.65
CHANGES_MIND = 0.25
ADMITS = 0.6
CANDOUR = {Level.RANDOM: 0.0, Level.EASY: 0.5, Level.HARD: 0.35}
"""How often what is said comes from the speaker's secrets rather than from a common cover."""


def answer(
    view: View, topic: Topic, claims: Sequence[Claim], level: Level, generator: Random
) -> str | int | bool | None:
    """A character's id, a seat, or whether it has held a Death Note so far. None declines."""
    if generator.random() < DECLINES:
        return None
    speaker = _Speaker(view, claims, level, generator)
    if topic == Topic.CHARACTER:
        return speaker.character().value
    if topic == Topic.HELD:
        return speaker.held()
    return speaker.name_someone(accusing=topic != Topic.VOUCH)


def remark(
    view: View, claims: Sequence[Claim], level: Level, generator: Random
) -> tuple[Topic, int]:
    """An accusation of another player in play, or a word for one."""
    accusing = generator.random() < ACCUSES
    seat = _Speaker(view, claims, level, generator).name_someone(accusing=accusing)
    return Topic.ACCUSE if accusing else Topic.VOUCH, seat


class _Speaker:
    def __init__(self, view: View, claims: Sequence[Claim], level: Level, generator: Random):
        assert view.me is not None
        self.view, self.me, self.claims = view, view.me, claims
        self.level, self.generator = level, generator
        self.candid = generator.random() < CANDOUR[level]

    def character(self) -> Character:
        exposed, truth = self.view.exposed, self.me.character
        if self.me.seat in exposed:
            return truth
        covers = [
            c for c in self.view.cast if c is not Character.KIRA and c not in exposed.values()
        ]
        if (said := self._said(Topic.CHARACTER)) and said[-1].value in covers:
            return Character(str(said[-1].value))
        serving = STORIES[truth] if self.level == Level.HARD else (truth,)
        stories = [story for story in serving if story in covers and self.candid]
        return self.generator.choice(stories or covers)

    def held(self) -> bool:
        said = self._said(Topic.HELD)
        if any(claim.value for claim in said):
            return True
        # After a denial, only a later turn's note can be owned up to.
        pages = self.me.pages[said[-1].phase if said else 0 :]
        if self.me.character is Character.KIRA or self.level == Level.RANDOM:
            # Kira answers as if he had drawn lots for the second note like everyone else.
            tables = [len(self.view.in_play_at(page.turn)) for page in pages]
            had_one = any(self.generator.randrange(players - 1) == 0 for players in tables)
        else:
            had_one = any(page.paper is Paper.DEATH_NOTE for page in pages)
        return had_one and self.generator.random() < ADMITS

    def name_someone(self, *, accusing: bool) -> int:
        others = [seat for seat in self.view.in_play if seat != self.me.seat]
        stance = {
            claim.value: claim.topic != Topic.VOUCH
            for claim in self._said(Topic.SUSPECT, Topic.ACCUSE, Topic.VOUCH)
        }
        if accusing:
            others = [seat for seat in others if seat not in self.view.exposed] or others
        if self.candid and (seat := self._from_secrets(others, accusing=accusing)) is not None:
            return seat
        consistent = [seat for seat in others if stance.get(seat, accusing) == accusing] or others
        standing = [seat for seat in consistent if seat in stance]
        if standing and self.generator.random() > CHANGES_MIND:
            return self.generator.choice(standing)
        if accusing and self._protects_kira():
            consistent = [seat for seat in consistent if seat != self.me.kira] or consistent
        return self._as_anyone_would(consistent, accusing=accusing)

    def _said(self, *topics: Topic) -> list[Claim]:
        return [
            claim
            for claim in self.claims
            if claim.speaker == self.me.seat and claim.topic in topics and claim.value is not None
        ]

    def _protects_kira(self) -> bool:
        return self.me.character in (Character.MISA, Character.MIKAMI)

    def _from_secrets(self, others: list[int], *, accusing: bool) -> int | None:
        """Misa and Mikami speak up for Kira; an investigator names whom the evidence points to."""
        if self._protects_kira():
            accused = any(
                claim.value == self.me.kira and claim.topic in (Topic.ACCUSE, Topic.SUSPECT)
                for claim in self.claims
            )
            return self.me.kira if accused and not accusing and self.me.kira in others else None
        caught = [found.against for found in self.me.evidence if found.against in others]
        if not caught or not accusing:
            return None
        belief = Belief(self.view, self.claims)
        return max(caught, key=lambda seat: belief.chance(seat, Character.KIRA))

    def _as_anyone_would(self, seats: list[int], *, accusing: bool) -> int:
        """Goes by what the whole group knows, leaving out those whom the speaker has caught."""
        if not accusing:
            caught = {found.against for found in self.me.evidence}
            seats = [seat for seat in seats if seat not in caught] or seats
        if self.level != Level.HARD:
            return self.generator.choice(seats)
        public = Belief(replace(self.view, me=None), self.claims)
        odds = [public.chance(seat, Character.KIRA) + 0.02 for seat in seats]
        return self.generator.choices(seats, odds if accusing else [1 / p for p in odds])[0]
