"""Questions, answers, accusations and words of support. They may be lies, and change no rule."""

from typing import Any

from gamecore.actions import timers
from gamecore.actions.turns import no_shows, speaking_times
from gamecore.ai.base import Speech, Topic, Value
from gamecore.models import Draft, Match, Player, Seat, TimelineEntry
from gamecore.presenter import presenter
from gamecore.queries.claims import CLAIM, QUESTION, answer_to
from gamecore.refusal import Refusal
from gamecore.table import Table

QUESTIONS = (Topic.CHARACTER, Topic.SUSPECT, Topic.HELD)
SAYINGS_A_TURN = 4


def speaker_of(table: Table, player: Player) -> Seat:
    table.require(Match.Status.RUNNING)
    if not table.has_questioning:
        raise Refusal("no_questioning")
    seat = table.own_seat(player)
    if not table.in_play(seat):
        raise Refusal("out_of_play")
    return seat


def choose_topic(table: Table, player: Player, topic: Topic) -> None:
    chosen = {"phase": table.match.phase, "topic": topic}
    Draft.objects.update_or_create(seat=speaker_of(table, player), defaults=chosen)


def address(table: Table, player: Player, target: int) -> Topic:
    """Say the chosen topic to `target`. The name is tapped last, so a stray one is never kept."""
    seat = speaker_of(table, player)
    _require_other(table, seat, target)
    draft = Draft.objects.filter(seat=seat, phase=table.match.phase).first()
    if draft is None:
        raise Refusal("topic_first")
    draft.delete()
    no_shows.note_act(table, seat)
    _say(table, seat, Topic(draft.topic), target)
    return Topic(draft.topic)


def answer(table: Table, player: Player, question_id: int, value: Value) -> None:
    question = table.match.timeline.filter(kind=QUESTION, pk=question_id).first()
    seat = speaker_of(table, player)
    if question is None:
        raise Refusal("unknown_button")
    if question.data["target"] != seat.number:
        raise Refusal("not_your_question")
    if answer_to(table.match, question_id):
        raise Refusal("already_answered")
    topic = Topic(question.data["topic"])
    if topic is Topic.SUSPECT and type(value) is int:
        _require_other(table, seat, value)
    elif not (
        value is None
        or (topic is Topic.HELD and isinstance(value, bool))
        or (topic is Topic.CHARACTER and value in table.rules.claimable(table.state))
    ):
        raise Refusal("unknown_button")
    no_shows.note_act(table, seat)
    make_claim(table, seat, topic, value, question=question_id)


def pass_questions_on(table: Table, seat: Seat) -> None:
    """Open questions of this turn and the last go to whoever holds the seat now."""
    for question in table.match.timeline.filter(kind=QUESTION, phase__gte=table.match.phase - 1):
        if question.data["target"] == seat.number and not answer_to(table.match, question.pk):
            _put_question(table, question)


def _say(table: Table, seat: Seat, topic: Topic, target: int) -> None:
    said = table.match.timeline.filter(kind__in=(QUESTION, CLAIM), phase=table.match.phase)
    entries = [entry for entry in said if "question" not in entry.data]
    own = [entry for entry in entries if entry.seat_id == seat.pk and "accusers" not in entry.data]
    if len(own) >= SAYINGS_A_TURN:
        raise Refusal("said_enough", limit=SAYINGS_A_TURN)
    if any(_repeats(entry, seat, topic, target) for entry in entries):
        raise Refusal("already_said")
    if presenter().talk_is_backed_up(table):
        raise Refusal("too_much_talk")
    if table.match.guided:  # See scripted_talk.
        timers.cancel(table, "cue")
        timers.set_timer(table, "cue", timers.after(speaking_times.ANSWER_DELAY_SECONDS[0]))
    if topic not in QUESTIONS:
        make_claim(table, seat, topic, target)
    else:
        ask(table, seat, topic, target)


def ask(table: Table, asker: Seat, topic: Topic, target: int, **more: object) -> None:
    question = table.add_to_timeline(
        QUESTION, asker, public=True, asker=asker.number, topic=topic, target=target, **more
    )
    _put_question(table, question)


def _put_question(table: Table, question: TimelineEntry) -> None:
    presenter().talked(table, question.pk)
    speaking_times.plan_answer(table, question)


def _repeats(entry: TimelineEntry, seat: Seat, topic: Topic, target: int) -> bool:
    """A question is put once a turn, whoever asks; a remark once by each speaker."""
    if entry.kind == QUESTION:
        return (entry.data["topic"], entry.data["target"]) == (topic, target)
    return (entry.seat_id, entry.data["topic"], entry.data["value"]) == (seat.pk, topic, target)


def make_claim(table: Table, seat: Seat, topic: Topic, value: Value, **more: Any) -> None:
    data = {"speaker": seat.number, "topic": topic, "value": value, **more}
    if seat.absence:
        data["stand_in"] = True
    entry = table.add_to_timeline(CLAIM, seat, public=True, **data)
    presenter().talked(table, more.get("question", entry.pk))
    if type(value) is int:
        reply = Speech.THANK if topic is Topic.VOUCH else Speech.DENY
        speaking_times.plan_reply(table, seat, value, reply)


def _require_other(table: Table, seat: Seat, target: int) -> None:
    if target == seat.number or target not in table.rules.in_play(table.state):
        raise Refusal("name_another_player")
