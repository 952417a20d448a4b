"""/schedule, and the questions that fill in what it did not say."""

import re
from dataclasses import asdict, dataclass, field
from datetime import UTC, date, datetime

from django.utils import timezone

from gamecore.actions.gathering import lobby, schedules
from gamecore.games import DEFAULT_GAME, GAMES
from gamecore.models import Match, Room
from gamecore.refusal import Refusal
from gamecore.timing.errors import Code, TimeError
from gamecore.timing.pace import Pace
from gamecore.timing.typed import MAX_TEXT
from gamecore.timing.when import parse_pace, parse_when
from telegrambot.features.lobby.lobby_handlers import host_for, invite_host, require_may_open
from telegrambot.features.play import my_matches_screens
from telegrambot.features.room_times.room_time_handlers import choose_zone
from telegrambot.features.schedule import planner_screens, sheet_handlers
from telegrambot.features.schedule.pickers import moment_argument, pace_argument
from telegrambot.games.registry import split_game
from telegrambot.handling import Answer, Request, Routes, Where, number, typed_times
from telegrambot.models import Outgoing
from telegrambot.outbound import outbox
from telegrambot.refusals import explain

routes = Routes()

_WEEKLY = re.compile(
    r"매주|\bweekly\b|\bevery week\b|\bevery(?= ?(?:mon|tue|wed|thu|fri|sat|sun))", re.I
)


@dataclass
class Draft:
    """The answers so far. They are stored as the params of the message that asks the next."""

    by: int | None
    """None for an anonymous admin."""
    game: str = ""
    when: str = ""
    """As typed, until there is a time zone to read it in."""
    at: float | None = None
    pace: str = ""
    weekly: bool = False
    step: str = "days"
    value: int = 0
    choices: list[int] = field(default_factory=list)


@routes.command("schedule", Where.ANYWHERE)
def schedule_command(request: Request, text: str) -> Answer | None:
    if not text:
        request.reply(
            my_matches_screens.my_matches if request.private else planner_screens.upcoming
        )
        return None
    if request.private:
        raise Refusal("groups_only")
    code, _space, rest = text.partition(" ")
    sheets = request.room.matches.filter(status=Match.Status.LOBBY, starts_at__isnull=False)
    if named := sheets.filter(code=code.lstrip("#").upper()).first():
        sheet_handlers.command(request, request.table(named.code), rest.strip())
        return None
    require_may_open(request, request.room)
    game, rest = split_game(text)
    draft = Draft(_planner(request), game or DEFAULT_GAME)
    if rest:
        _take_text(draft, request.room, rest)
        # Sign-ups open at once, and the sheet has a button for the pace.
        draft.pace = draft.pace or pace_argument(lobby.default_pace(request.room, draft.game))
    return _go_on(request, draft, None)


@routes.tap("schedule")
def schedule_tap(request: Request) -> Answer | None:
    if request.private:
        raise Refusal("groups_only")
    require_may_open(request, request.room)
    return _go_on(request, Draft(_planner(request)), None)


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
    elif step == "days":
        draft.step, draft.value = step, number(value)
    elif step in ("day", "half"):
        draft.step, draft.value = step, typed_times.day_from(value).toordinal()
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
    if draft.step == "zone":
        return _answer_zone(request, draft, row, text)
    if draft.step == "pace":
        draft.pace = pace_argument(typed_times.typed_pace(request.room, draft.game, text))
    elif draft.step == "game":
        draft.game = split_game(text)[0] or ""
    else:
        _take_text(draft, request.room, text)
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
        if draft.when:
            _read_when(draft, room)
        if draft.at:
            schedules.require_start(room, datetime.fromtimestamp(draft.at, UTC))
    except TimeError as error:
        draft.at = None
        _go_on(request, draft, asked)
        return Answer(explain(typed_times.refusal_for(error)), alert=True)
    return _go_on(request, draft, asked)


def _take_text(draft: Draft, room: Room, text: str) -> None:
    """Reads a time into the draft. It may be weekly, and a pace may follow it."""
    if len(text) > MAX_TEXT:
        raise Refusal("too_long", limit=MAX_TEXT)
    text, weekly = _WEEKLY.subn(" ", text)
    draft.weekly |= bool(weekly)
    words = text.split()
    for cut in range(len(words), -1, -1):
        when, pace = " ".join(words[:cut]).rstrip(","), " ".join(words[cut:])
        if (not when or _is_a_time(when, room)) and (not pace or _is_a_pace(pace)):
            draft.when = when
            if pace:
                draft.pace = pace_argument(typed_times.typed_pace(room, draft.game, pace))
            return
    raise Refusal("time.unreadable")


def _is_a_time(text: str, room: Room) -> bool:
    try:
        parse_when(text, timezone.now(), room.zone)
    except TimeError as error:
        return error.code is not Code.UNREADABLE
    return True


def _is_a_pace(text: str) -> bool:
    try:
        parse_pace(text)
    except TimeError as error:
        return error.code is not Code.UNREADABLE and not text.isdigit()
    return not text.isdigit()  # A bare number could as well be an hour.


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
    text, draft.when = draft.when, ""
    on = date.fromordinal(draft.value) if draft.step in ("day", "half") else None
    try:
        draft.at = parse_when(text, timezone.now(), room.zone, on=on).timestamp()
    except TimeError as error:
        if error.choices:
            draft.step, draft.choices = "which", list(map(moment_argument, error.choices))
        elif error.code is Code.NO_TIME and isinstance(day := error.params["day"], date):
            draft.step, draft.value = "day", day.toordinal()
        else:
            raise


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
