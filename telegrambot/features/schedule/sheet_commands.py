"""What may be typed about a sheet that is open already: a new time or pace, skip, or cancel."""

import re
from contextlib import suppress
from datetime import datetime
from difflib import get_close_matches

from django.utils import timezone

from gamecore.actions.gathering import schedules, starts
from gamecore.models import Match, Room
from gamecore.presenter import presenter
from gamecore.refusal import Refusal
from gamecore.table import Table
from gamecore.timing.errors import Code
from gamecore.timing.plans import read_plan
from telegrambot.features.schedule import sheet_pages, start_picker
from telegrambot.features.schedule.sheet_pages import EVERY_WEEK, THIS_WEEK
from telegrambot.features.schedule.start_picker import Question
from telegrambot.games.registry import split_game
from telegrambot.handling import Request, typed_times, which_match

_CANCEL = re.compile(r"(?:취소|삭제)\w*|\b(?:cancel|delete|call off)\b", re.I)
_SKIP = re.compile(r"(?:건너 ?[뛰뜀]|스킵|쉬[기어자])\w*|\bskip\b", re.I)
_ONLY_THIS_WEEK = re.compile(
    r"이번 ?주?만|\b(?:(?:just|only) this (?:week|once|time)|this week only)\b", re.I
)
_THIS_WEEK = re.compile(r"이번 ?주[만는]?|이번만|\b(?:just |only )?this week(?: only)?\b", re.I)
_FILLERS = re.compile(r"예약|일정|게임|[.!~]+$|\b(?:the|this|it|match|game|please)\b", re.I)
_CODE_SHAPED = re.compile(r"#?([0-9a-z]{5,7})", re.I)


def handle(request: Request, text: str) -> bool:
    """Shows the sheet again, changed or with a question. False if the text plans a new match."""
    table, text = _named_sheet(request, text)
    named = table is not None and request.chosen is None
    if table is None:
        _refuse_mistyped_code(request.room, text)
        if not calls_off(text):
            return False
        table = _sheet_at_hand(request, split_game(_without_verbs(text))[0])
    if text:
        require_host(request, table)
    with typed_times.refusing_bad_times():
        if calls_off(text):
            _call_off(table, text, named=named)
        else:
            presenter().show_again(table)
            if text:
                change(table, text, Question(), "")
    return True


def calls_off(text: str) -> bool:
    return bool(_CANCEL.search(text) or _SKIP.search(text))


def change(table: Table, text: str, asked: Question, scope: str) -> None:
    """A time of day alone keeps the day: the one being asked about, or else the match's."""
    match, room = table.match, table.match.room
    text, only_this_week = _ONLY_THIS_WEEK.subn(" ", text)
    day = asked.day or starts.start_of(match).astimezone(room.zone).date()
    game, without_game = split_game(text)
    plan = read_plan(
        without_game if game == match.game else text, timezone.now(), room.zone, on=day
    )
    scope = THIS_WEEK if only_this_week else EVERY_WEEK if plan.weekly else scope
    start: datetime | Question
    if plan.pace_text:
        schedules.set_pace(table, typed_times.typed_pace(room, match.game, plan.pace_text))
    if plan.at or plan.problem:
        start = start_picker.after_text(asked, plan, room)
    elif plan.weekly:
        start = starts.start_of(match)
    elif plan.pace_text:
        sheet_pages.turn_to(table, "front")
        return
    else:
        start = asked
    sheet_pages.move_or_ask(table, start, scope)


def require_sheet(table: Table) -> Table:
    table.require(Match.Status.LOBBY)
    if table.match.starts_at is None:
        raise Refusal("not_scheduled")
    return table


def may_change(request: Request, match: Match) -> bool:
    """Admins may too, so that a sheet whose host has gone can still be cancelled."""
    hosting = request.person is not None and match.host_id == request.person.pk
    return hosting or request.is_admin(match.room)


def require_host(request: Request, table: Table) -> None:
    if not may_change(request, table.match):
        raise Refusal("host_only")


def _named_sheet(request: Request, text: str) -> tuple[Table | None, str]:
    code = which_match.split_code(request, text)[0]
    if code and not request.room.matches.filter(code=code).exists():
        raise _no_such_sheet(request.room)
    if code or request.chosen:
        table, text = which_match.find_table(request, text)
        return require_sheet(table), text
    # A reply to any other match's message, or one that names another game, plans a new match.
    with suppress(Refusal):
        replied_to = which_match.named_table(request, text)[0]
        if replied_to and split_game(text)[0] in (None, replied_to.match.game):
            return require_sheet(replied_to), text
    return None, text


def _sheet_at_hand(request: Request, game: str | None) -> Table:
    sheets = [
        match
        for match in which_match.matches_at_hand(request)
        if which_match.is_sheet(match) and game in (None, match.game)
    ]
    if not sheets:
        raise Refusal("no_sheet")
    return which_match.find_table(request, "", require_host, among=sheets)[0]


def _refuse_mistyped_code(room: Room, text: str) -> None:
    """It must not be taken for part of a new match's time, or let another match be cancelled."""
    text = split_game(_without_verbs(text))[1]
    if _is_readable(text, room):
        return
    for place, word in enumerate(text.split()):
        shaped = _CODE_SHAPED.fullmatch(word)
        if shaped and not _is_readable(word, room):
            near = get_close_matches(shaped[1].upper(), _sheet_codes(room))
            if near or (place == 0 and _passes_for_a_code(shaped[1])):
                raise _no_such_sheet(room)


def _no_such_sheet(room: Room) -> Refusal:
    codes = ", ".join(_sheet_codes(room))
    return Refusal("no_such_sheet", codes=codes) if codes else Refusal("no_sheet")


def _sheet_codes(room: Room) -> list[str]:
    sheets = room.matches.filter(status=Match.Status.LOBBY, starts_at__isnull=False)
    return list(sheets.order_by("starts_at").values_list("code", flat=True))


def _without_verbs(text: str) -> str:
    return _FILLERS.sub(" ", _SKIP.sub(" ", _CANCEL.sub(" ", text)))


def _call_off(table: Table, text: str, *, named: bool) -> None:
    """It asks first, unless the words leave no doubt about which match and which weeks."""
    weekly, skip = table.match.schedule.weekly, _SKIP.search(text)
    if skip and not weekly:
        raise Refusal("not_weekly")
    rest, this_week = _THIS_WEEK.subn(" ", text)
    certain = named and not _without_verbs(rest).strip()
    if certain and not weekly:
        schedules.cancel(table)
    elif certain and (skip or this_week):
        schedules.skip_week(table)
    else:
        presenter().show_again(table)
        sheet_pages.turn_to(table, "cancel")


def _is_readable(text: str, room: Room) -> bool:
    problem = read_plan(text, timezone.now(), room.zone).problem
    return problem is None or problem.code is not Code.UNREADABLE


def _passes_for_a_code(word: str) -> bool:
    """Codes are shown in capitals, and mix digits with letters that spell nothing."""
    mixed = not word.isalpha() and not word.isdigit() and not re.search("[ap]m$", word, re.I)
    return mixed or word.isupper() or not re.search("[aeiouy0-9]", word, re.I)
