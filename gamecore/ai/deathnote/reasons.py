"""The reasons that can be given aloud for or against a player.

They rest on the group's view and on what was said, so they are true, and the same whatever the
speaker's character. They decide nothing: a speaker has chosen a name before it looks for one.
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from gamecore.ai.base import Claim, Reason, Speech, Topic
from gamecore.ai.deathnote.pointing import claimed_characters, fingers
from gamecore.rules.deathnote import Character, View

# Nobody remembers who pointed at whom for longer than this many turns.
RECENT_TURNS = 2


class Ground(StrEnum):
    """These are stored. "They" are whom the speaker talks about, and "it" is the speaker."""

    KILLING_STOPPED = "killing_stopped"
    """Nobody died in the latest turn in which they were confined."""
    ACCUSER_DIED = "accuser_died"
    """The witness pointed at them, and was killed soon after."""
    INVESTIGATOR_AGREES = "investigator_agrees"
    CHANGED_STORY = "changed_story"
    RIVAL_CLAIM = "rival_claim"
    """They and the witness claim a character of which there is only one."""
    ACCUSED_VICTIM = "accused_victim"
    ADMITTED_A_NOTE = "admitted_a_note"
    ACCUSED_INVESTIGATOR = "accused_investigator"
    DECLINED = "declined"
    ACCUSED_ME = "accused_me"
    MANY_TARGETS = "many_targets"
    SAME_AS_BEFORE = "same_as_before"
    OTHERS_AGREE = "others_agree"
    HUNCH = "hunch"

    EXPOSED = "exposed"
    KILLING_WENT_ON = "killing_went_on"
    VOUCHED_FOR_ME = "vouched_for_me"
    VOUCHED_FOR = "vouched_for"
    SAME_SUSPECT = "same_suspect"

    I_WAS_EXPOSED = "i_was_exposed"
    I_WAS_CONFINED = "i_was_confined"
    """Somebody was killed while it was confined."""
    I_WAS_VOUCHED_FOR = "i_was_vouched_for"


def open_accusations(view: View) -> Mapping[int, int] | None:
    return view.accusations[-1] if view.options.confinement else None


def reasons(
    view: View, claims: Sequence[Claim], speaker: int, speech: Speech, about: int
) -> Iterator[Reason]:
    record = _Record(view, claims, speaker)
    if speech is Speech.VOUCH:
        yield from record.in_favour_of(about)
    elif speech is Speech.DENY:
        yield from record.in_defence()
        yield from record.against_the_word_of(about)
    elif speech in (Speech.SUSPECT, Speech.ACCUSE, Speech.CONFINE):
        yield from record.from_the_deaths(about)
        yield from record.against_the_word_of(about)
        yield from record.from_the_pointing(about)
        if speech is not Speech.CONFINE:
            yield Reason(Ground.HUNCH)


class _Record:
    def __init__(self, view: View, claims: Sequence[Claim], speaker: int) -> None:
        self.view, self.claims, self.speaker = view, claims, speaker
        self.since = view.turn - RECENT_TURNS
        self.fingers = [f for f in reversed(fingers(view, claims)) if f.turn >= self.since]

    def from_the_deaths(self, seat: int) -> Iterator[Reason]:
        if self._killing_while_confined(seat) is False:
            yield Reason(Ground.KILLING_STOPPED)
        # The dead neither point nor are pointed at, so the pointing came first.
        killed = {victim for news in self.view.news for victim in news.killed}
        for accuser in self._accusers(seat):
            if accuser in killed:
                yield Reason(Ground.ACCUSER_DIED, accuser)
            elif accuser in self.view.exposed and accuser != self.speaker:
                yield Reason(Ground.INVESTIGATOR_AGREES, accuser)
        for accused in self._accused_by(seat):
            if accused in killed:
                yield Reason(Ground.ACCUSED_VICTIM, accused)

    def against_the_word_of(self, seat: int) -> Iterator[Reason]:
        said = [claim for claim in self.claims if claim.speaker == seat]
        if len({claim.value for claim in said if claim.topic is Topic.CHARACTER} - {None}) > 1:
            yield Reason(Ground.CHANGED_STORY)
        claimed = claimed_characters(self.claims, self.view.turn)
        for other, character in claimed.items():
            if other not in (seat, self.speaker) and character == claimed.get(seat) != Character.X:
                yield Reason(Ground.RIVAL_CLAIM, other)
        if any(claim.topic is Topic.HELD and claim.value for claim in said):
            yield Reason(Ground.ADMITTED_A_NOTE)
        targets = self._accused_by(seat)
        for accused in targets:
            if accused in self.view.exposed and accused != self.speaker:
                yield Reason(Ground.ACCUSED_INVESTIGATOR, accused)
        if any(claim.value is None and claim.phase >= self.since for claim in said):
            yield Reason(Ground.DECLINED)
        if len(targets) >= 3 and not self.view.options.confinement:  # There, everybody has.
            yield Reason(Ground.MANY_TARGETS)

    def from_the_pointing(self, seat: int) -> Iterator[Reason]:
        if self.speaker in self._accused_by(seat):
            yield Reason(Ground.ACCUSED_ME)
        if (self.view.turn - 1, self.speaker, seat) in self.fingers:
            yield Reason(Ground.SAME_AS_BEFORE)
        for accuser in self._accusers(seat):
            if accuser != self.speaker and accuser in self.view.in_play:
                yield Reason(Ground.OTHERS_AGREE, accuser)

    def in_favour_of(self, seat: int) -> Iterator[Reason]:
        if seat in self.view.exposed:
            yield Reason(Ground.EXPOSED)
        if self._killing_while_confined(seat):
            yield Reason(Ground.KILLING_WENT_ON)
        if seat in self._friends(self.speaker):
            yield Reason(Ground.VOUCHED_FOR_ME)
        for friend in self._friends(seat):
            if friend != self.speaker:
                yield Reason(Ground.VOUCHED_FOR, friend)
        for accused in self._accused_by(seat):
            if accused in self._accused_by(self.speaker) and accused in self.view.in_play:
                yield Reason(Ground.SAME_SUSPECT, accused)

    def in_defence(self) -> Iterator[Reason]:
        if self.speaker in self.view.exposed:
            yield Reason(Ground.I_WAS_EXPOSED)
        if self._killing_while_confined(self.speaker):
            yield Reason(Ground.I_WAS_CONFINED)
        for friend in self._friends(self.speaker):
            if friend not in self._accusers(self.speaker):
                yield Reason(Ground.I_WAS_VOUCHED_FOR, friend)

    def _killing_while_confined(self, seat: int) -> bool | None:
        """In the seat's latest confinement that is over. None if it has had none."""
        turns = [news for news in self.view.news if self.view.confined_in(news.turn) == seat]
        return bool(turns[-1].killed) if turns else None

    def _accusers(self, seat: int) -> list[int]:
        return list(dict.fromkeys(f.accuser for f in self.fingers if f.accused == seat))

    def _accused_by(self, seat: int) -> list[int]:
        return list(dict.fromkeys(f.accused for f in self.fingers if f.accuser == seat))

    def _friends(self, seat: int) -> list[int]:
        return [
            claim.speaker
            for claim in reversed(self.claims)
            if (claim.topic, claim.value) == (Topic.VOUCH, seat) and claim.phase >= self.since
        ]
