"""Computer players' answers, remarks and asides, when their timers fire.

Whether one is said, held back or left out depends only on what the group can see.
"""

from collections.abc import Sequence
from datetime import timedelta

import msgspec
from django.utils import timezone

from gamecore import chance, games
from gamecore.actions import timers
from gamecore.actions.talk import questions
from gamecore.actions.talk.voices import choose_voice, speech_for
from gamecore.actions.turns import speaking_times
from gamecore.ai.base import Level, Speech, Topic, Value
from gamecore.models import Match, Seat, TimelineEntry, Timer
from gamecore.presenter import presenter
from gamecore.queries.claims import ASIDE, answer_to, claims_of, talk_of, voice_of
from gamecore.table import Table

# Once computer players have said this much in a turn, they only answer and reply to people.
LINES_AMONG_FEW = 3
LINES_AMONG_MANY = 2
SECONDS_A_LINE = 12
REPLIES_TO_PEOPLE = 4
MOST_VOICED_ACCUSATIONS = 2
READING_TIME = timedelta(seconds=3)
WAKING_SECONDS = (60.0, 600.0)

Saying = tuple[Topic, Value]


def choose_saying(table: Table, timer: Timer) -> Saying | None:
    match, seat = table.match, table.seats[timer.data["seat"]]
    if not table.in_play(seat):
        return None
    talker, view, claims = games.talker_for(match.game), table.view(seat.index), claims_of(match)
    if timer.kind == "remark":
        return talker.remark(view, claims, Level(match.level), chance.fast_generator())
    topic = Topic(timer.data["topic"])
    return topic, talker.answer(view, topic, claims, Level(match.level), chance.fast_generator())


def answer(table: Table, timer: Timer, saying: Saying | None) -> None:
    seat, question = _speaker(table, timer), timer.data["question"]
    if seat and saying and not answer_to(table.match, question):
        _claim(table, talk_of(table.match), seat, *saying, question=question)


def remark(table: Table, timer: Timer, saying: Saying | None) -> None:
    seat, said = _speaker(table, timer), talk_of(table.match)
    if not (seat and saying and _may_volunteer(table, said, seat)) or _waits(table, timer, said):
        return
    topic, about = saying
    accusations = speaking_times.open_accusations(table)
    if accusations is not None:
        # Its words must not be at odds with the tally on the board.
        on_board = accusations.get(seat.index) == about
        if on_board and topic is Topic.VOUCH:
            return
        if topic is Topic.ACCUSE and not on_board:
            topic = Topic.SUSPECT
    _claim(table, said, seat, topic, about)


def aside(table: Table, timer: Timer) -> None:
    seat, said = _speaker(table, timer), talk_of(table.match)
    speech, about = Speech(timer.data["speech"]), table.seats[timer.data["about"]]
    if not (seat and _is_wanted(table, said, seat, speech, about)) or _waits(table, timer, said):
        return
    voice = choose_voice(table, said, seat, speech, about.index, unasked=speech is Speech.CONFINE)
    data = {"speaker": seat.index, "voice": msgspec.to_builtins(voice)}
    if seat.absence:
        data["stand_in"] = True
    entry = table.add_to_timeline(ASIDE, seat, public=True, **data)
    presenter().talked(table, entry.pk)
    if speech is Speech.CONFINE:
        speaking_times.plan_reply(table, seat, about.index, Speech.DENY)


def _claim(
    table: Table,
    said: Sequence[TimelineEntry],
    seat: Seat,
    topic: Topic,
    value: Value,
    **answers: int,
) -> None:
    about = value if type(value) is int else None
    voice = choose_voice(table, said, seat, speech_for(topic, value), about, unasked=not answers)
    questions.make_claim(table, seat, topic, value, voice=msgspec.to_builtins(voice), **answers)


def _speaker(table: Table, timer: Timer) -> Seat | None:
    """None if it may not speak now. Quiet hours put the line off until the morning."""
    match, seat, now = table.match, table.seats[int(timer.data["seat"])], timezone.now()
    if match.status != Match.Status.RUNNING or seat.by_person or not table.in_play(seat):
        return None
    if (morning := match.pace.after_quiet(now)) > now:
        waking = timedelta(seconds=chance.secure.uniform(*WAKING_SECONDS))
        timers.set_again(timer, morning + waking)
        return None
    return seat


def _waits(table: Table, timer: Timer, said: Sequence[TimelineEntry]) -> bool:
    """Puts the line off if the one before it has only just been said, as after an outage."""
    too_soon = bool(said) and timedelta(0) <= timezone.now() - said[-1].created_at < READING_TIME
    if too_soon:
        timers.set_again(timer, timezone.now() + READING_TIME)
    return too_soon


def _is_wanted(
    table: Table, said: Sequence[TimelineEntry], seat: Seat, speech: Speech, about: Seat
) -> bool:
    this_turn = [(entry, voice) for entry in _this_turn(table, said) if (voice := voice_of(entry))]
    alike = [(entry.seat_id, voice.about) for entry, voice in this_turn if voice.speech is speech]
    if speech is Speech.CONFINE:
        stands = (speaking_times.open_accusations(table) or {}).get(seat.index) == about.index
        is_news = all(other != about.index for _speaker, other in alike)
        wanted = stands and is_news and len(alike) < MOST_VOICED_ACCUSATIONS
        return wanted and _may_volunteer(table, said, seat)
    if not about.by_person:
        first = all(speaker != seat.pk for speaker, _other in alike)
        return first and _room_for_a_line(table, said, spare=1)
    replies = sum(other is not None and table.seats[other].by_person for _speaker, other in alike)
    return (
        (seat.pk, about.index) not in alike
        and replies < REPLIES_TO_PEOPLE
        and not presenter().talk_is_backed_up(table)
    )


def _may_volunteer(table: Table, said: Sequence[TimelineEntry], seat: Seat) -> bool:
    """Not if it has named somebody in this turn already, or it would seem to waver."""
    own = (voice_of(entry) for entry in _this_turn(table, said) if entry.seat_id == seat.pk)
    named = any(voice and voice.about is not None and not voice.is_reply for voice in own)
    return not named and _room_for_a_line(table, said)


def _room_for_a_line(table: Table, said: Sequence[TimelineEntry], spare: int = 0) -> bool:
    most = LINES_AMONG_FEW if speaking_times.few_people(table) else LINES_AMONG_MANY
    if not table.match.slow:
        most = min(most, table.match.turn_seconds // SECONDS_A_LINE)
    lines = sum("voice" in entry.data for entry in _this_turn(table, said))
    return lines < most + spare and not presenter().talk_is_backed_up(table)


def _this_turn(table: Table, said: Sequence[TimelineEntry]) -> list[TimelineEntry]:
    return [entry for entry in said if entry.phase == table.match.phase]
