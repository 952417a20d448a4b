"""What players have said in front of the group."""

from gamecore.ai.base import Claim, Topic
from gamecore.models import Match, TimelineEntry
from gamecore.prepared import Prepared

QUESTION = "question"
"""A timeline entry on the asker's seat, with `topic` and `target`."""
CLAIM = "claim"
"""One on the speaker's seat, with `speaker`, `topic`, `value`, and any `question` it answers."""

_claims = Prepared(lambda match_id: TimelineEntry.objects.filter(match_id=match_id, kind=CLAIM))


def claims_of(match: Match) -> list[Claim]:
    """Oldest first."""
    return [as_claim(entry) for entry in _claims.all(match.pk)]


def answer_to(match: Match, question_id: int) -> Claim | None:
    entry = match.timeline.filter(kind=CLAIM, data__question=question_id).first()
    return as_claim(entry) if entry else None


def as_claim(entry: TimelineEntry) -> Claim:
    return Claim(
        entry.phase, entry.data["speaker"], Topic(entry.data["topic"]), entry.data["value"]
    )
