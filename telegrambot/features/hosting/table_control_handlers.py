"""The table controls: extend, collect, pause, kick and abort. Each use checks the rights."""

from functools import partial

from gamecore.actions.hosting import absences, table_controls, votes
from gamecore.models import LIVE, Match, Player
from gamecore.refusal import Refusal
from gamecore.table import Table
from gamecore.timing.durations import parse_duration
from gamecore.timing.errors import TimeError
from telegrambot.features.hosting import table_menu_screens as menus
from telegrambot.features.hosting.table_control_screens import extend_question
from telegrambot.handling import Answer, Request, Routes, Where, find_table, matches_at_hand, number
from telegrambot.handling.which_match import find_table_here, split_code
from telegrambot.outbound import outbox
from telegrambot.text import _
from telegrambot.ui import ScreenKind

routes = Routes()

_PAGES = {
    "open": menus.main_menu,
    "menu": menus.main_menu,
    "kick": menus.kick_menu,
    "abort": menus.abort_question,
}


@routes.command("extend", Where.ANYWHERE)
def extend_command(request: Request, text: str) -> Answer | None:
    table, text = _table_for_this_turn(request, text)
    try:
        seconds = parse_duration(text) if text else None
    except TimeError:
        _can_move_clock(request, table)
        _show(request, table, extend_question, anew=True, phase=table.match.phase)
        return None
    table_controls.extend(table, actor_of(request, table), seconds)
    return _done(request, table)


@routes.tap("extend")
def extend_tap(
    request: Request, code: str, phase: str, so_far: str, seconds: str = ""
) -> Answer | None:
    table = request.table(code)
    actor = actor_of(request, table)
    table.require_phase(number(phase))
    if number(so_far) != table_controls.extensions_this_turn(table.match):
        raise Refusal("stale")
    table_controls.extend(table, actor, number(seconds) if seconds else None)
    return _done(request, table)


@routes.command("collect", Where.ANYWHERE)
def collect_command(request: Request, text: str) -> Answer | None:
    table, _rest = _table_for_this_turn(request, text)
    table_controls.collect(table, actor_of(request, table))
    return _done(request, table)


@routes.tap("collect")
def collect_tap(request: Request, code: str, phase: str, sure: str = "") -> Answer | None:
    table = request.table(code)
    actor = actor_of(request, table)
    table.require_phase(number(phase))
    if table_controls.would_force_passes(table) and not sure:
        _show(request, table, menus.collect_question, anew=False, phase=table.match.phase)
        return None
    table_controls.collect(table, actor)
    return _done(request, table)


@routes.command("pause", Where.ANYWHERE)
def pause_command(request: Request, text: str) -> Answer | None:
    table, _rest = find_table(request, text, _can_move_clock, careful=True)
    return pause_tap(request, table.match.code)


@routes.tap("pause")
def pause_tap(request: Request, code: str) -> Answer | None:
    table = request.table(code)
    table_controls.pause(table, actor_of(request, table))
    return _done(request, table)


@routes.command("resume", Where.ANYWHERE)
def resume_command(request: Request, text: str) -> Answer | None:
    return resume_tap(request, find_table(request, text, _can_resume)[0].match.code)


@routes.tap("resume")
def resume_tap(request: Request, code: str) -> Answer | None:
    table = request.table(code)
    table_controls.resume(table, actor_of(request, table))
    return _done(request, table)


@routes.command("kick", Where.ANYWHERE)
def kick_command(request: Request, text: str) -> None:
    name = split_code(request, text)[1]
    table, _name = find_table_here(request, text, partial(_can_kick, name), careful=True)
    actor = actor_of(request, table)
    if target := _named(table, name) if name else _replied_to(request, table):
        table_controls.kick(table, actor, target)
    else:
        _show(request, table, menus.kick_menu, anew=True)


@routes.tap("kick")
def kick_tap(request: Request, code: str, player_id: str, sure: str = "") -> Answer | None:
    table = request.table_here(code)
    actor = actor_of(request, table)
    target = Player.objects.filter(pk=number(player_id)).first()
    table.require(*LIVE)
    if target is None or target not in absences.removable(table):
        raise Refusal("nobody_to_kick")
    if not sure:
        _show(request, table, menus.kick_menu, anew=False, chosen=target.pk)
        return None
    table_controls.kick(table, actor, target)
    return _done(request, table)


@routes.command("abort", Where.ANYWHERE)
def abort_command(request: Request, text: str) -> None:
    # In private it is never for a group's match, so that a slip cannot end one.
    here = [match for match in matches_at_hand(request) if _is_played_here(request, match)]
    if not here and not text:
        raise Refusal("no_match_here")
    table, rest = find_table(request, text, actor_of, careful=True, among=here)
    if not _is_played_here(request, table.match):
        raise Refusal("no_such_match")
    actor = actor_of(request, table)
    # A match that goes on for days may not be the one that was meant, unless its code was typed.
    if table.match.is_quick_and_current or rest != text or table_controls.has_stake(table, actor):
        table_controls.abort(table, actor)
    else:
        _show(request, table, menus.abort_question, anew=True)


def _is_played_here(request: Request, match: Match) -> bool:
    return match.room.chat_id == request.chat.id or (request.private and match.room.by_invitation)


@routes.tap("abort")
def abort_tap(request: Request, code: str) -> Answer | None:
    table = request.table_here(code)
    table_controls.abort(table, actor_of(request, table))
    return _done(request, table)


@routes.tap("vote")
def vote_tap(request: Request, code: str, vote_id: str, in_favour: str) -> Answer:
    table = request.table_here(code)
    votes.cast(table, request.player, number(vote_id), in_favour=bool(number(in_favour)))
    return Answer(_("You voted for.") if number(in_favour) else _("You voted against."))


@routes.tap("table")
def menu_tap(request: Request, code: str, page: str) -> None:
    table = request.table_here(code)
    if page == "close":
        _close_menu(request, table)
        return
    table.require(*LIVE)
    if page not in _PAGES:
        raise Refusal("unknown_button")
    if _PAGES[page] is not menus.main_menu:
        actor_of(request, table)
    _show(request, table, _PAGES[page], anew=page == "open")


def _table_for_this_turn(request: Request, text: str) -> tuple[Table, str]:
    table, text = find_table(request, text, _can_move_clock, careful=True)
    if request.chosen:
        table.require_phase(request.chosen.phase)
    return table, text


def _can_move_clock(request: Request, table: Table) -> None:
    table.require(Match.Status.RUNNING)
    actor_of(request, table)
    if table.match.daily_at:
        raise Refusal("fixed_collection")


def _can_resume(request: Request, table: Table) -> None:
    table.require(Match.Status.PAUSED)
    actor_of(request, table)


def _can_kick(name: str, request: Request, table: Table) -> None:
    actor_of(request, table)
    if not name:
        _replied_to(request, table)
    elif not _named(table, name):
        raise Refusal("nobody_to_kick")


def actor_of(request: Request, table: Table) -> table_controls.Actor:
    """Refuses anybody without rights. For the host, Telegram need not be asked."""
    player, match = request.person, table.match
    admin = not table_controls.runs_table(match, player) and request.is_admin(match.room)
    actor = table_controls.Actor(player, admin)
    table_controls.require_rights(table, actor)
    return actor


def _named(table: Table, text: str) -> Player | None:
    """The one person whose label is exactly this. A guess could remove the wrong one."""
    labels = {seat.player_id: seat.label for seat in table.seats}
    found = [
        person
        for person in absences.removable(table)
        if labels.get(person.pk, person.name).casefold() == text.strip().casefold()
    ]
    return found[0] if len(found) == 1 else None


def _replied_to(request: Request, table: Table) -> Player | None:
    if request.replied_to is None:
        return None
    for person in absences.removable(table):
        if person.telegram_id == request.replied_to:
            return person
    raise Refusal("nobody_to_kick")


def _show(request: Request, table: Table, page: ScreenKind, *, anew: bool, **more: int) -> None:
    if anew:
        _close_menu(request, table)
    by = request.person.pk if request.person else None
    params, slot = {"by": by, **more}, f"{outbox.TABLE_MENU}:{table.match.pk}"
    request.reply(page, params, match=table.match, slot=slot)


def _done(request: Request, table: Table) -> Answer | None:
    if not request.hears(table):
        return Answer(_("Done. The group has been told."))
    if request.is_tap:
        _close_menu(request, table)
    return None


def _close_menu(request: Request, table: Table) -> None:
    outbox.remove(request.chat.id, outbox.TABLE_MENU, table.match)
