"""Draws what each visitor sees of a match: its lobby, its table or its end."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils import translation
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString

from gamecore.actions.turns import idling
from gamecore.db.transaction import DATABASE_OUTAGE
from gamecore.models import PLAYING, Match, Seat
from gamecore.refusal import Refusal
from gamecore.table import Table
from telegrambot.features.play.ending_screens import ABANDONED_BECAUSE
from telegrambot.games.live_table import TableScene, picture_url
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.handling.lookups import LookupNeeded
from telegrambot.text import Markup, _, current_language
from telegrambot.ui import Button, tap
from telegrambot.ui.addresses import replay_address
from telegrambot.ui.board import extend_button, pause_button, table_buttons
from telegrambot.ui.evenings import tonight_line
from telegrambot.ui.html import render, render_or_reuse
from telegrambot.web import access, big_screen, door, lobby_page, problems, surroundings
from telegrambot.web.identity import GuestVisitor, ScreenVisitor, Visitor

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Page:
    html: str
    last: bool = False
    """The stream ends with it, and the page does not reconnect."""


def draw_pages(table: Table, visitors: Sequence[Visitor], bot_username: str) -> list[Page | None]:
    """None for a visitor who has to be admitted again."""
    groups: dict[str, TableScene] = {}
    code, drawing = table.match.code, TELEGRAM_GAMES[table.match.game].drawing

    def draw(visitor: Visitor) -> Page | None:
        language = visitor.language
        try:
            if visitor.has_moved_on(table.match):
                return None
            place = access.place_of(visitor, table)
            language = place.language
            group = groups.setdefault(language, TableScene(table, drawing, bot_username))
            scene = TableScene(table, drawing, bot_username, group, place.player, place.seat)
            with translation.override(language):
                if isinstance(visitor, ScreenVisitor):
                    return Page(_draw_big_screen(scene.group))
                return Page(_draw(scene, table))
        except LookupNeeded:
            return None
        except Refusal as refusal:
            if isinstance(visitor, GuestVisitor) and visitor.invitation:
                html, waiting = door.page_at(table, visitor)
                return Page(html, last=not waiting)
            return Page(problem_page(refusal, access.language_of(visitor)), last=True)
        except DATABASE_OUTAGE:
            raise
        except Exception as error:
            # The traceback stays out of the log, because it could name a role.
            logger.error("The table of %s could not be drawn (%s)", code, type(error).__name__)
            return Page(problem_page(Refusal("table.not_drawn"), language))

    return [draw(visitor) for visitor in visitors]


def problem_page(refusal: Refusal, language: str) -> str:
    with translation.override(language):
        reason = problems.reason_for(refusal, language)
        return render("web/problem.html", language=language, code=refusal.code, reason=reason)


def _draw(scene: TableScene, table: Table) -> str:
    match, frame = scene.match, scene.for_all(_frame) | surroundings.around(scene, table)
    if match.status == Match.Status.LOBBY:
        return render("web/lobby.html", at=scene, **frame, **lobby_page.context(scene))
    if match.status == Match.Status.ABANDONED:
        frame |= surroundings.what_next(scene)
        return render("web/called_off.html", **frame, reason=_why_called_off(match))
    if match.status == Match.Status.ENDED:
        ended = _ended(scene)
        frame |= {} if ended["untold"] else surroundings.what_next(scene)
        return render("web/ended.html", **frame, **ended)
    return render_or_reuse("web/playing.html", **frame, **_game(scene), **_controls(scene, table))


def _draw_big_screen(scene: TableScene) -> str:
    """The same drawings as on a watcher's page, with nothing to tap."""
    match, context = scene.match, scene.for_all(_frame) | big_screen.context(scene)
    if match.status == Match.Status.ABANDONED:
        context["reason"] = _why_called_off(match)
    elif match.status == Match.Status.ENDED:
        context |= _ended(scene)
    elif match.status in PLAYING:
        context |= _game(scene)
    return render("web/big_screen.html", **context)


def _frame(scene: TableScene) -> dict[str, Any]:
    match, game = scene.match, TELEGRAM_GAMES[scene.match.game]
    pictures = game.live_table.pictures(scene) if match.status in PLAYING else ()
    return {
        "language": current_language(),
        "state": match.status,
        "code": match.code,
        "room": "" if match.room.private or match.room.chat_id is None else match.room.title,
        "game_title": game.words.game_title(),
        "stylesheets": [game.drawing.stylesheet, *game.live_table.stylesheets],
        "scripts": game.live_table.scripts,
        "pictures": [picture_url(name) for name in pictures],
    }


def _game(scene: TableScene) -> dict[str, Any]:
    live = TELEGRAM_GAMES[scene.match.game].live_table
    context = live.context(scene)
    # These change with most moves. As HTML, they do not make the rest be rendered again.
    context |= {name: conditional_escape(context[name]) for name in ("title", "status")}
    return {
        "title": context["title"],
        "status": context["status"],
        "game": render_or_reuse(live.template, **context),
        "running": scene.running,
        "clock": scene.for_all(_clock),
    }


def _clock(scene: TableScene) -> SafeString:
    deadline = scene.match.countdown_to
    return render("web/clock.html", deadline=deadline and round(deadline.timestamp() * 1000))


def _controls(scene: TableScene, table: Table) -> dict[str, Any]:
    match, seat = scene.match, scene.own_seat
    context: dict[str, Any] = {"watching": not (scene.seated or scene.moderates)}
    if seat and seat.absence not in ("", Seat.Absence.KICKED):
        context["take_back"] = tap(_("Take my seat back"), "me", match.code, style="primary")
    if seat is None and not scene.moderates:
        offered = [] if scene.is_guest else table_buttons(scene)
        context["join_late"] = lobby_page.with_verbs(offered, ["join", "queue"])
    elif (scene.seated or scene.moderates) and idling.called_off_at(match):
        text = _("We are still playing")
        context["carry_on"] = tap(text, "carryon", match.code, match.phase, style="primary")
    if (scene.hosts or scene.moderates) and not (match.daily_at or match.guided):
        extend = extend_button(match) if match.countdown_to else None
        context["resume"] = pause_button(match)
        if scene.running:
            # A moderator's console has its own, and a host who has a chat has /collect.
            offered_here = match.with_guests or match.untimed
            collects = offered_here and not scene.moderates
            collect = surroundings.collect_button(table) if collects else None
            context["host_buttons"] = [extend, collect, pause_button(match)]
    return context


def _ended(scene: TableScene) -> dict[str, Any]:
    match, game = scene.match, TELEGRAM_GAMES[scene.match.game]
    live, drawn = game.live_table, ""
    untold = live.steps_to_come(scene) > 0
    if live.ending_steps or not untold:
        drawn = render(live.ended_template, at=scene, **live.ended_context(scene))
    if untold:
        return {"untold": True, "game": drawn}
    headline, address = game.words.headlines.get(match.ending), replay_address(match)
    # A party's replay is on the host's computer, where no phone can reach it.
    address = None if match.room.guests_only else address
    return {
        "untold": False,
        "game": drawn,
        "headline": _(headline) if headline else _("🏁 The match is over"),
        "winners": [seat for seat in scene.seats if seat.won],
        "tonight": tonight_line(match),
        "won": bool(scene.own_seat and scene.own_seat.won and not scene.own_seat.carried_over),
        "replay": Button(_("🎞 Watch the replay"), url=address) if address else None,
    }


def _why_called_off(match: Match) -> Markup:
    if match.began_at is None:
        return _("This lobby has closed.")
    reason = ABANDONED_BECAUSE.get(match.stop_reason)
    return _(reason) if reason else _("The match is called off.")
