"""Draws what each visitor sees of a match: its lobby, its table or its end."""

import logging
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils import translation

from gamecore.actions.turns import idling
from gamecore.db.transaction import DATABASE_OUTAGE
from gamecore.models import PLAYING, Match, Seat
from gamecore.refusal import Refusal
from gamecore.table import Table
from telegrambot.features.lobby import lobby_screens
from telegrambot.features.play.ending_screens import ABANDONED_BECAUSE
from telegrambot.games.live_table import TableScene, picture_url
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.handling.lookups import LookupNeeded
from telegrambot.text import Markup, _, current_language, moment
from telegrambot.ui import Button, tap
from telegrambot.ui.addresses import replay_address
from telegrambot.ui.board import extend_button, pause_button, table_buttons
from telegrambot.ui.html import render, render_or_reuse
from telegrambot.web import access, problems
from telegrambot.web.acting import LOBBY_OPTIONS
from telegrambot.web.identity import Visitor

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
            place = access.place_of(visitor, table)
            language = place.language
            group = groups.setdefault(language, TableScene(table, drawing, bot_username))
            scene = TableScene(table, drawing, bot_username, group, place.player, place.seat)
            with translation.override(language):
                return Page(_draw(scene))
        except LookupNeeded:
            return None
        except Refusal as refusal:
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


def _draw(scene: TableScene) -> str:
    match, frame = scene.match, scene.for_all(_frame)
    live = TELEGRAM_GAMES[match.game].live_table
    if match.status == Match.Status.LOBBY:
        return render("web/lobby.html", at=scene, **frame, **_lobby(scene))
    if match.status == Match.Status.ABANDONED:
        return render("web/called_off.html", **frame, reason=_why_called_off(match))
    if match.status == Match.Status.ENDED:
        game = render(live.ended_template, at=scene, **live.ended_context(scene))
        return render("web/ended.html", **frame, **_ended(scene), game=game)
    context = live.context(scene)
    return render_or_reuse(
        "web/playing.html",
        **frame,
        **_playing(scene),
        title=context["title"],
        status=context["status"],
        game=render_or_reuse(live.template, **context),
    )


def _frame(scene: TableScene) -> dict[str, Any]:
    match, game = scene.match, TELEGRAM_GAMES[scene.match.game]
    pictures = game.live_table.pictures(scene) if match.status in PLAYING else ()
    return {
        "language": current_language(),
        "state": match.status,
        "code": match.code,
        "room": "" if match.room.private else match.room.title,
        "game_title": game.words.game_title(),
        "stylesheets": [game.drawing.stylesheet, *game.live_table.stylesheets],
        "scripts": game.live_table.scripts,
        "pictures": [picture_url(name) for name in pictures],
    }


def _lobby(scene: TableScene) -> dict[str, Any]:
    match, game = scene.match, TELEGRAM_GAMES[scene.match.game]
    inside = scene.own_seat is not None or scene.moderates
    may_set_up = scene.hosts or (inside and match.starts_at is None)
    missing = max(match.rules.min_seats - len(scene.seats), 0)
    in_chat = [button for row in lobby_screens.unscheduled_lobby(scene).buttons for button in row]
    begin = tap(_("▶️ Begin"), "begin", match.code, style=None if missing else "success")
    return {
        "pitch": _(game.words.pitch),
        "notes": [lobby_screens.pace_line(match), *game.lobby_notes(match)],
        "starts": match.starts_at and moment(match.starts_at, match.room.zone),
        "missing": missing,
        "empty_seats": range(missing),
        "options": _with_verbs(in_chat, LOBBY_OPTIONS) if may_set_up else [],
        "buttons": [
            tap(_("Leave"), "leave", match.code)
            if inside
            else tap(_("🙋 Join"), "join", match.code, style="primary"),
            # A scheduled match begins early only after a question, in the chat.
            begin if may_set_up and match.starts_at is None else None,
        ],
    }


def _with_verbs(buttons: Iterable[Button | None], verbs: Collection[str]) -> list[Button]:
    return [each for each in buttons if each and (each.data or "").partition(":")[0] in verbs]


def _playing(scene: TableScene) -> dict[str, Any]:
    match, seat = scene.match, scene.own_seat
    context: dict[str, Any] = {
        "running": scene.running,
        "watching": not (scene.seated or scene.moderates),
    }
    if match.countdown_to:
        context["deadline"] = round(match.countdown_to.timestamp() * 1000)
    if seat and seat.absence not in ("", Seat.Absence.KICKED):
        context["take_back"] = tap(_("Take my seat back"), "me", match.code, style="primary")
    if seat is None and not scene.moderates:
        context["join_late"] = _with_verbs(table_buttons(scene), ["join"])
    elif (scene.seated or scene.moderates) and idling.called_off_at(match):
        text = _("We are still playing")
        context["carry_on"] = tap(text, "carryon", match.code, match.phase, style="primary")
    if (scene.hosts or scene.moderates) and not match.daily_at:
        extend = extend_button(match) if match.countdown_to else None
        context["resume"] = pause_button(match)
        context["host_buttons"] = [extend, pause_button(match)] if scene.running else []
    return context


def _ended(scene: TableScene) -> dict[str, Any]:
    match, words = scene.match, TELEGRAM_GAMES[scene.match.game].words
    headline, address = words.headlines.get(match.ending), replay_address(match)
    return {
        "headline": _(headline) if headline else _("🏁 The match is over"),
        "winners": [seat for seat in scene.seats if seat.won],
        "won": scene.own_seat is not None and scene.own_seat.won,
        "replay": Button(_("🎞 Watch the replay"), url=address) if address else None,
    }


def _why_called_off(match: Match) -> Markup:
    if match.began_at is None:
        return _("This lobby has closed.")
    reason = ABANDONED_BECAUSE.get(match.stop_reason)
    return _(reason) if reason else _("The match is called off.")
