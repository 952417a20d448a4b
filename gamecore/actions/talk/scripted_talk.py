"""What follows when the learner of a guided match has spoken, one line at a time."""

from gamecore.actions import timers
from gamecore.actions.talk import questions
from gamecore.ai.base import Topic
from gamecore.games import script_for
from gamecore.models import Timer
from gamecore.presenter import presenter
from gamecore.queries.claims import QUESTION, answer_to, claims_of
from gamecore.table import Table

READING_SECONDS = 3


def take_cue(table: Table, timer: Timer) -> None:
    """An answer if one is owed, else what the script has somebody say, else the next step."""
    if _answer(table) or _burst_out(table):
        timers.set_timer(table, "cue", timers.after(READING_SECONDS))
    else:
        presenter().talk_died_down(table)


def _answer(table: Table) -> bool:
    match = table.match
    for question in match.timeline.filter(kind=QUESTION):
        seat, topic = table.seats[question.data["target"]], Topic(question.data["topic"])
        if table.in_play(seat) and not answer_to(match, question.pk):
            value = script_for(match.game).answer(table.view(seat.index), topic)
            questions.make_claim(table, seat, topic, value, question=question.pk)
            return True
    return False


def _burst_out(table: Table) -> bool:
    outburst = script_for(table.match.game).outburst(claims_of(table.match))
    if outburst:
        speaker, topic, value = outburst
        questions.make_claim(table, table.seats[speaker], topic, value)
    return outburst is not None
