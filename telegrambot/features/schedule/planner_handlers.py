"""/schedule, and the questions that fill in what it did not say."""

from dataclasses import asdict, dataclass
from datetime import UTC, datetime

from django.utils import timezone

from gamecore.actions.gathering import lobby, schedules
from gamecore.games import DEFAULT_GAME, GAMES
from gamecore.models import Room
from gamecore.refusal import Refusal
from gamecore.timing.pace import Pace
from gamecore.timing.plans import read_plan
from gamecore.timing.typed import MAX_TEXT
from telegrambot.features.lobby.lobby_handlers import host_for, invite_host, require_may_open
from telegrambot.features.play import my_matches_screens
from telegrambot.features.room_times.room_time_handlers import choose_zone
from telegrambot.features.schedule import (
    planner_screens,
    sheet_commands,
    sheet_words,
    start_picker,
    start_question,
)
from telegrambot.features.schedule.start_question import Question
from telegrambot.games.registry import split_game
from telegrambot.handling import Answer, Request, Routes, Where, typed_times
from telegrambot.models import Outgoing
from telegrambot.outbound import outbox
from telegrambot.refusals import explain
from telegrambot.ui.pace_arguments import pace_argument

routes = Routes()


@dataclass
class Draft(Question):
    """The answers so far. They are stored as the params of the message that asks the next."""

    by: int | None = None
    """None for an anonymous admin."""
    game: str = ""
    when: str = ""
    """As typed, until there is a time zone to read it in."""
    at: float | None = None
    pace: str = ""
    weekly: bool = False

    def take(self, start: datetime | Question) -> None:
        """The start is known, or there is another question about it."""
        if isinstance(start, datetime):
            self.at, start = start.timestamp(), Question()
        vars(self).update(vars(start))

    @property
    def asked(self) -> Question:
        return start_question.stored(vars(self), self.step)


@routes.command("schedule", Where.ANYWHERE)
def schedule_command(request: Request, text: str) -> Answer | None:
    if not text:
        request.reply(
            my_matches_screens.my_matches if request.private else planner_screens.upcoming
        )
        return None
    if request.private:
        raise Refusal("groups_only")
    if len(text) > MAX_TEXT:
        raise Refusal("too_long", limit=MAX_TEXT)
    if sheet_commands.handle(request, text):
        return None
    require_may_open(request, request.room)
    game, rest = split_game(text)
    draft = Draft(by=_planner(request), game=game or DEFAULT_GAME, when=rest)
    if rest:
        # Sign-ups open at once, and the sheet has a button for the pace.
        draft.pace = pace_argument(lobby.default_pace(request.room, draft.game))
    return _go_on(request, draft, None)


@routes.tap("schedule")
def schedule_tap(request: Request) -> Answer | None:
    if request.private:
        raise Refusal("groups_only")
    require_may_open(request, request.room)
    return _go_on(request, Draft(by=_planner(request)), None)


@routes.tap("plan")
def answer_tapped(request: Request, step: str, value: str) -> Answer | None:
    row = request.row_showing(request.message_id, planner_screens.planner)
    if row is None:
        raise Refusal("stale")
    draft = Draft(**row.params)
    if not _may_answer(request, draft):
        raise Refusal("not_your_plan")
    if step == "close":
        outbox.close_menu(row, request.room)
        return None
    if step == "zone":
        return _answer_zone(request, draft, row, value)
    if step == "game" and value in GAMES:
        draft.game = value
    elif step in start_picker.TAPS:
        draft.take(start_picker.after_tap(draft.asked, step, value, request.room))
    elif step == "at":
        draft.at = typed_times.moment_from(value).timestamp()
    elif step == "pace":
        draft.pace = value
    else:
        raise Refusal("unknown_button")
    return _go_on(request, draft, row)


@routes.reply(planner_screens.planner)
def answer_typed(request: Request, text: str, row: Outgoing) -> Answer | None:
    if not request.row_showing(row.message_id, planner_screens.planner):
        return None
    draft = Draft(**row.params)
    if not _may_answer(request, draft):
        return None
    if sheet_words.calls_off(text):
        outbox.close_menu(row, request.room)
        return None
    if draft.step == "zone":
        return _answer_zone(request, draft, row, text)
    if draft.step == "pace":
        draft.pace = pace_argument(typed_times.typed_pace(request.room, draft.game, text))
    elif draft.step == "game":
        draft.game = split_game(text)[0] or ""
    else:
        draft.when = text
    return _go_on(request, draft, row)


def _planner(request: Request) -> int | None:
    host = host_for(request)
    return host.pk if host else None


def _may_answer(request: Request, draft: Draft) -> bool:
    return request.is_admin(request.room) if draft.by is None else draft.by == request.player.pk


def _answer_zone(request: Request, draft: Draft, asked: Outgoing, name: str) -> Answer | None:
    room = request.room
    if not room.time_zone:
        choose_zone(request, name)
    # A refusal would take the zone back with it, so a time that will not do is asked for again.
    try:
        with typed_times.refusing_bad_times():
            if draft.when:
                _read_when(draft, room)
            if draft.at:
                _require_start(draft, room)
    except Refusal as refusal:
        _go_on(request, draft, asked)
        return Answer(explain(refusal), alert=True)
    return _go_on(request, draft, asked)


def _require_start(draft: Draft, room: Room) -> None:
    """One that is refused is taken out of the draft."""
    at, draft.at = draft.at, None
    schedules.require_start(room, datetime.fromtimestamp(at or 0, UTC))
    draft.at = at


def _go_on(request: Request, draft: Draft, asked: Outgoing | None) -> Answer | None:
    """Ask the next question or, with none left, open the sheet."""
    room = request.room
    with typed_times.refusing_bad_times():
        if room.time_zone and draft.when:
            _read_when(draft, room)
        at = None if draft.at is None else datetime.fromtimestamp(draft.at, UTC)
        if at:
            schedules.require_start(room, at)
        if not room.time_zone:
            draft.step = "zone"
        elif not draft.game:
            draft.step = "game"
        elif at and draft.pace:
            return _open(request, draft, at, typed_times.pace_from(draft.pace), asked)
        elif at:
            draft.step = "pace"
        elif draft.step in ("zone", "game"):
            draft.step, draft.value = "days", 0
    if asked and request.is_tap:
        request.show(planner_screens.planner, asdict(draft))
        return None
    if asked:
        outbox.close_menu(asked, request.room)
    request.reply(planner_screens.planner, asdict(draft))
    return None


def _read_when(draft: Draft, room: Room) -> None:
    """Reads a typed time into the draft. It may be weekly, and may come with a pace."""
    text, draft.when = draft.when, ""
    plan = read_plan(text, timezone.now(), room.zone, on=draft.asked.day)
    draft.weekly |= plan.weekly
    draft.take(start_picker.after_text(draft.asked, plan, room))
    if plan.pace_text or draft.unread:  # What meant nothing may have been a pace, so that is asked.
        draft.pace = ""
    if plan.pace_text and typed_times.unclear_pace(plan.pace_text) is None:
        draft.pace = pace_argument(typed_times.typed_pace(room, draft.game, plan.pace_text))


def _open(
    request: Request, draft: Draft, at: datetime, pace: Pace, asked: Outgoing | None
) -> Answer | None:
    require_may_open(request, request.room)
    if asked:
        outbox.close_menu(asked, request.room)
    table = schedules.schedule(
        request.room,
        request.person,
        draft.game,
        at,
        topic_id=request.topic_id,
        pace=pace,
        weekly=draft.weekly,
    )
    return invite_host(request, table)
