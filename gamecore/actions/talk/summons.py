"""A player whom several others accuse is asked a question, as if the first of them had asked it."""

from collections import Counter

from gamecore.actions.talk import questions
from gamecore.ai.base import Topic
from gamecore.models import Timer
from gamecore.queries.claims import QUESTION
from gamecore.table import Table

MOST_IN_A_TURN = 3
_TOPICS = (Topic.CHARACTER, Topic.HELD, Topic.SUSPECT)


def call_to_answer(table: Table, timer: Timer) -> None:
    """Each player at most once a turn, with the question that they have had least often."""
    accused = table.rules.stands_accused(table.state)
    if accused is None:
        return
    target, accusers = accused
    asked = list(table.match.timeline.filter(kind=QUESTION))
    this_turn = [entry.data for entry in asked if entry.phase == table.match.phase]
    called = [data["target"] for data in this_turn if "accusers" in data]
    if target in called or len(called) >= MOST_IN_A_TURN:
        return
    taken = [data["topic"] for data in this_turn if data["target"] == target]
    times = Counter(entry.data["topic"] for entry in asked if entry.data["target"] == target)
    if topics := [topic for topic in _TOPICS if topic not in taken]:
        topic = min(topics, key=times.__getitem__)
        questions.ask(table, table.seats[accusers[0]], topic, target, accusers=list(accusers))
