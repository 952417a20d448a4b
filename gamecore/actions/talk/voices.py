"""Chooses how a computer player puts what it says. It reads only what the group can see."""

from collections.abc import Sequence

from gamecore import games
from gamecore.ai.base import Reason, Speech, Topic, Value, Voice
from gamecore.models import Seat, TimelineEntry
from gamecore.names import manner_of
from gamecore.queries.claims import CLAIM, as_claim, voice_of
from gamecore.queries.earlier_matches import run_of
from gamecore.rules.base import Onlooker
from gamecore.table import Table

# Each time that a ground is given, it rests for this many more lines than the time before.
LINES_OF_REST = 4


def speech_for(topic: Topic, value: Value) -> Speech:
    if value is None:
        return Speech.DECLINE
    return Speech.NEVER_HELD if topic is Topic.HELD and not value else Speech(topic.value)


def choose_voice(
    table: Table,
    said: Sequence[TimelineEntry],
    seat: Seat,
    speech: Speech,
    about: int | None,
    *,
    unasked: bool,
) -> Voice:
    """`said` is all the match's talk so far."""
    manner = manner_of(seat.label)
    heard = [voice for voice in map(voice_of, said) if voice]
    greets = unasked and not said and table.match.phase == 1 and not seat.absence
    reason = None if greets or about is None else _reason(table, said, heard, seat, speech, about)
    alike = [voice for voice in heard if voice.manner == manner]
    ground = reason and reason.ground
    earlier = (
        sum(voice.speech is speech for voice in alike),
        sum(voice.reason is not None for voice in alike),
        sum(voice.reason.ground == ground for voice in heard if voice.reason),
    )
    return Voice(manner, speech, run_of(table.match), about, reason, greets, earlier)


def _reason(
    table: Table,
    said: Sequence[TimelineEntry],
    heard: Sequence[Voice],
    seat: Seat,
    speech: Speech,
    about: int,
) -> Reason | None:
    """The strongest that the table has not heard yet."""
    grounds = games.GAMES[table.match.game].grounds
    if grounds is None:
        return None
    given = {(voice.about, voice.reason) for voice in heard}
    lately = {
        voice.reason.ground
        for lines_since, voice in enumerate(reversed(heard))
        if voice.reason and lines_since < LINES_OF_REST * (voice.earlier[2] + 1)
    }
    claims = [as_claim(entry) for entry in said if entry.kind == CLAIM]
    reasons = grounds.reasons(table.view(Onlooker.GROUP), claims, seat.index, speech, about)
    return next((r for r in reasons if r.ground not in lately and (about, r) not in given), None)
