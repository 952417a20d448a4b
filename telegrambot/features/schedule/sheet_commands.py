"""What may be typed about a sheet that is open already: a new time or pace, skip, or cancel."""

import re
from contextlib import suppress
from difflib import get_close_matches

from django.utils import timezone

from gamecore.actions.gathering import schedules, starts
from gamecore.models import Match, Room
from gamecore.presenter import presenter
from gamecore.refusal import Refusal
from gamecore.table import Table
from gamecore.timing.errors import Code
from gamecore.timing.moves import read_move
from gamecore.timing.plans import read_plan
from telegrambot.features.schedule import sheet_pages, sheet_words, start_picker
from telegrambot.features.schedule.sheet_pages import EVERY_WEEK, THIS_WEEK, WITH_ITS_PACE
from telegrambot.features.schedule.sheet_words import calls_off, without_verbs
from telegrambot.features.schedule.start_question import Question
from telegrambot.games.registry import split_game
from telegrambot.handling import Request, typed_times, which_match

_CODE_SHAPED = re.compile(r"#?([0-9a-z]{5,7})", re.I)


def handle(request: Request, text: str) -> bool:
    """Shows the sheet again, changed or with a question. False if the text plans a new match."""
    table, text = _named_sheet(request, text)
    named = table is not None and request.chosen is None
    if table is None:
        _refuse_mistyped_code(request.room, text)
        sheets = _sheets_at_hand(request, split_game(without_verbs(text))[0])
        if not calls_off(text):
            # "Just this week" is an exception to a series. Without one, it plans a new match.
            sheets = [match for match in sheets if match.schedule.weekly]
            if not (sheets and sheet_words.says_only(text)):
                return False
        if not sheets:
            raise Refusal("no_sheet")
        table = which_match.find_table(request, "", require_host, among=sheets)[0]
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


def change(table: Table, text: str, asked: Question, scope: str) -> None:
    """A time of day alone keeps the day: the one being asked about, or else the match's."""
    match, room = table.match, table.match.room
    text, only_this_week = sheet_words.take_this_week_only(text)
    game, without_game = split_game(text)
    text, now = without_game if game == match.game else text, timezone.now()
    if asked.day:
        plan = read_plan(text, now, room.zone, on=asked.day)
    else:
        plan = read_move(text, now, room.zone, starts.start_of(match))
    scope = THIS_WEEK if only_this_week else EVERY_WEEK if plan.weekly else scope
    moves = bool(plan.at or plan.problem)
    if plan.pace_text:
        if moves and not scope:
            scope = WITH_ITS_PACE
        pace = typed_times.typed_pace(room, match.game, plan.pace_text)
        schedules.set_pace(table, pace, this_week_only=scope in (THIS_WEEK, WITH_ITS_PACE))
    if moves:
        sheet_pages.move_or_ask(table, start_picker.after_text(asked, plan, room), scope)
    elif plan.weekly and not (plan.pace_text and match.schedule.weekly):
        sheet_pages.move_or_ask(table, starts.start_of(match), scope)
    elif plan.pace_text:
        sheet_pages.turn_to(table, "front")
    else:
        sheet_pages.move_or_ask(table, asked, scope)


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


def _sheets_at_hand(request: Request, game: str | None) -> list[Match]:
    return [
        match
        for match in which_match.matches_at_hand(request)
        if which_match.is_sheet(match) and game in (None, match.game)
    ]


def _refuse_mistyped_code(room: Room, text: str) -> None:
    """It must not be taken for part of a new match's time, or let another match be cancelled."""
    text = split_game(without_verbs(text))[1]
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
    return list(sheets.order_by("starts_at", "pk").values_list("code", flat=True))


def _call_off(table: Table, text: str, *, named: bool) -> None:
    """It asks first, unless the words leave no doubt about which match and which weeks."""
    weekly, skip = table.match.schedule.weekly, sheet_words.skips(text)
    if skip and not weekly:
        raise Refusal("not_weekly")
    rest, this_week = sheet_words.take_this_week(text)
    certain = named and not without_verbs(rest).strip()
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
