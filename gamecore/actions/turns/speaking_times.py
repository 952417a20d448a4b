"""When computer players are given the floor. It is drawn without a look at anybody's cards."""

from collections.abc import Mapping
from datetime import datetime

from django.utils import timezone

from gamecore import chance, games
from gamecore.actions import timers
from gamecore.ai.base import Speech
from gamecore.models import Seat, TimelineEntry
from gamecore.queries.claims import QUESTION, talk_of
from gamecore.rules.base import Onlooker
from gamecore.table import Table

ANSWER_DELAY_SECONDS = (1.5, 4.0)
ASIDE_DELAY_SECONDS = (3.0, 7.0)
# Time to take a slip back, before the accused is called to answer.
SUMMONS_DELAY_SECONDS = 4
# With no more people in play than this, the computer players have to carry the conversation.
FEW_PEOPLE = 3
OPENING_SECONDS = (5.0, 14.0)
# A remark comes early enough in the turn to be answered.
REMARK_CHANCE = 0.6
REMARK_WINDOW = (0.1, 0.4)
REMARK_HORIZON_SECONDS = 600
# How many of a turn's open accusations are put into words, on average, however large the table.
VOICED_ACCUSATIONS = 2
# Between two computer players. A person always gets a reply.
REPLY_CHANCE = {Speech.DENY: 0.7, Speech.THANK: 0.3}


def few_people(table: Table) -> bool:
    return sum(map(table.in_play, table.people)) <= FEW_PEOPLE


def open_accusations(table: Table) -> Mapping[int, int] | None:
    grounds = games.GAMES[table.match.game].grounds
    return grounds.open_accusations(table.view(Onlooker.GROUP)) if grounds else None


def plan_remark(table: Table) -> None:
    """Called when a turn's clock starts, or starts again."""
    match, speakers = table.match, _speakers(table)
    if not (match.deadline and speakers):
        return
    chance.secure.shuffle(speakers)
    horizon = match.turn_seconds if match.untimed else REMARK_HORIZON_SECONDS
    left = min((match.deadline - timezone.now()).total_seconds(), horizon)
    if few_people(table):
        seconds = min(chance.secure.uniform(*OPENING_SECONDS), left * REMARK_WINDOW[1])
        timers.set_phase_timer(table, "remark", timers.after(seconds), seat=speakers.pop())
    if speakers and chance.secure.random() < REMARK_CHANCE:
        due_at = timers.after(left * chance.secure.uniform(*REMARK_WINDOW))
        timers.set_phase_timer(table, "remark", due_at, seat=speakers.pop())


def plan_summons(table: Table) -> None:
    """After an accusation, and after a pause, which cancels the call that was coming."""
    accused = table.has_questioning and table.rules.stands_accused(table.state)
    if accused and not table.match.timers.filter(kind="summons").exists():
        timers.set_phase_timer(table, "summons", timers.after(SUMMONS_DELAY_SECONDS))


def plan_answer(table: Table, question: TimelineEntry) -> None:
    seat, topic = question.data["target"], question.data["topic"]
    if not (table.seats[seat].by_person or table.match.guided):
        due_at = _soon(ANSWER_DELAY_SECONDS)
        timers.set_timer(table, "answer", due_at, seat=seat, topic=topic, question=question.pk)


def plan_owed_answers(table: Table) -> None:
    """After a pause, in which none was given."""
    said = talk_of(table.match)
    answered = {entry.data.get("question") for entry in said}
    for entry in said:
        is_open = entry.kind == QUESTION and entry.pk not in answered
        if is_open and entry.phase >= table.match.phase - 1:
            plan_answer(table, entry)


def plan_reply(table: Table, speaker: Seat, about: int, speech: Speech) -> None:
    """The speaker has said something for or against the seat `about`."""
    if about in _speakers(table) and (
        speaker.by_person or chance.secure.random() < REPLY_CHANCE[speech]
    ):
        _plan_aside(table, about, speech, speaker.index)


def plan_after_side_move(table: Table, seat: Seat) -> None:
    speakers = _speakers(table)
    accused = (open_accusations(table) or {}).get(seat.index) if speakers else None
    if accused is None:
        return
    if seat.by_person:
        plan_reply(table, seat, accused, Speech.DENY)
    elif (
        chance.secure.random() < VOICED_ACCUSATIONS / len(speakers)
        or table.seats[accused].by_person
    ):
        _plan_aside(table, seat.index, Speech.CONFINE, accused)


def _plan_aside(table: Table, seat: int, speech: Speech, about: int) -> None:
    due_at = _soon(ASIDE_DELAY_SECONDS)
    timers.set_phase_timer(table, "aside", due_at, seat=seat, speech=speech, about=about)


def _speakers(table: Table) -> list[int]:
    """The computer players in play, if a person is there to hear them. A first case is scripted."""
    if table.match.guided or not (table.has_questioning and table.people):
        return []
    return [seat.index for seat in table.seats if not seat.by_person and table.in_play(seat)]


def _soon(seconds: tuple[float, float]) -> datetime:
    return timers.after(chance.secure.uniform(*seconds))
