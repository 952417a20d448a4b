"""What players have said in front of the group."""

import msgspec

from gamecore.ai.base import Claim, Topic, Voice
from gamecore.db.prepared import Prepared
from gamecore.models import Match, TimelineEntry

QUESTION = "question"
"""A timeline entry on the asker's seat, with `topic` and `target`."""
CLAIM = "claim"
"""One on the speaker's seat, with `speaker`, `topic`, `value`, and any `question` it answers."""
ASIDE = "aside"
"""A computer player's line that claims nothing, with `speaker`. Its claims have a `voice` too."""
TALK = (QUESTION, CLAIM, ASIDE)

_claims = Prepared(lambda match_id: TimelineEntry.objects.filter(match_id=match_id, kind=CLAIM))
_talk = Prepared(lambda match_id: TimelineEntry.objects.filter(match_id=match_id, kind__in=TALK))


def talk_of(match: Match) -> list[TimelineEntry]:
    """Questions, claims and asides, oldest first."""
    return _talk.all(match.pk)


def claims_of(match: Match) -> list[Claim]:
    """Oldest first."""
    return [as_claim(entry) for entry in _claims.all(match.pk)]


def answer_to(match: Match, question_id: int) -> Claim | None:
    entry = match.timeline.filter(kind=CLAIM, data__question=question_id).first()
    return as_claim(entry) if entry else None


def is_open_question(match: Match, entry_id: int) -> bool:
    asked = match.timeline.filter(kind=QUESTION, pk=entry_id).exists()
    return asked and answer_to(match, entry_id) is None


def is_summons(match: Match, entry_id: int) -> bool:
    """Whether it is a question that calls an accused player to answer."""
    return match.timeline.filter(pk=entry_id, data__has_key="accusers").exists()


def as_claim(entry: TimelineEntry) -> Claim:
    data = entry.data
    topic, for_absent_person = Topic(data["topic"]), data.get("stand_in", False)
    voice = voice_of(entry)
    return Claim(entry.phase, data["speaker"], topic, data["value"], for_absent_person, voice)


def voice_of(entry: TimelineEntry) -> Voice | None:
    return msgspec.convert(entry.data.get("voice"), Voice) if "voice" in entry.data else None
