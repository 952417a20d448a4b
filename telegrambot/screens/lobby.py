"""The one message in which a match is set up."""

from collections.abc import Sequence
from typing import TypeVar

from gamecore.ai.base import Level
from gamecore.models import Match
from telegrambot.screens.base import Button, Scene, Screen, in_rows, render, screen, tap
from telegrambot.screens.board import chair_button, chair_line, menu_button
from telegrambot.screens.game import screens_for
from telegrambot.text import N_, Markup, _, blocks, bold, duration, lines, listed

T = TypeVar("T")

SLOW_TURN_LENGTHS = (3600, 6 * 3600, 12 * 3600, 24 * 3600, 48 * 3600)
_LEVELS = {Level.EASY: N_("🤖 Level: Easy"), Level.HARD: N_("🤖 Level: Hard")}


def game_title(game: str) -> Markup:
    screens = screens_for(game)
    return Markup("{} {}").format(screens.emoji, _(screens.title))


def match_title(match: Match) -> Markup:
    return Markup("{} · <code>{}</code>").format(bold(game_title(match.game)), match.code)


def pace_line(match: Match) -> Markup:
    if match.daily_at:
        times, zone = listed(match.daily_at), match.room.zone.key
        return _("⏱ Every day at {times} ({zone})", times=times, zone=zone)
    return _("⏱ {length} a turn", length=duration(match.turn_seconds))


@screen("lobby")
def lobby(scene: Scene) -> Screen | None:
    match = scene.match
    if match.status != Match.Status.LOBBY:
        return _closed(scene)
    if match.starts_at and hasattr(match, "schedule"):
        return render("schedule.sheet", scene)
    game, rules = screens_for(match.game), match.rules
    missing = rules.min_seats - len(scene.seats)
    if missing > 0:
        advice = _("{missing} more needed. Tap Join, or add computer players.", missing=missing)
    else:
        advice = _("Tap Begin when everyone is in.")
    code = match.code
    return Screen(
        blocks(
            lines(match_title(match), _(game.pitch)),
            seat_list(scene),
            lines(pace_line(match), *game.lobby_notes(match)),
            advice,
        ),
        [
            [tap(_("🙋 Join"), "join", code, style="primary"), tap(_("Leave"), "leave", code)],
            *_computer_buttons(scene),
            *in_rows(option_buttons(scene), 2),
            [chair_button(match), menu_button(match)],
            [
                scene.link(_("📖 Rules"), f"rules_{match.game}"),
                tap(_("▶️ Begin"), "begin", code, style="success" if missing <= 0 else None),
            ],
        ],
    )


def seat_list(scene: Scene) -> Markup:
    match = scene.match
    count = _("Players: {seated}/{most}", seated=len(scene.seats), most=match.rules.max_seats)
    return lines(
        chair_line(match),
        bold(count),
        *(
            f"{place}. {seat.label}" + (" 👑" if seat.player_id == (match.host_id or 0) else "")
            for place, seat in enumerate(scene.seats, 1)
        ),
    )


def option_buttons(scene: Scene) -> list[Button]:
    """Each shows what is set and carries the next value, so a double tap changes it once."""
    match, game = scene.match, screens_for(scene.match.game)
    preset = _next(list(game.presets), match.preset)
    buttons = [tap(_(game.presets[match.preset]), "preset", match.code, preset)]
    if not match.daily_at:
        lengths = SLOW_TURN_LENGTHS if match.slow else game.turn_lengths
        longer = next((length for length in lengths if length > match.turn_seconds), lengths[0])
        buttons.append(
            tap(Markup("⏱ ") + duration(match.turn_seconds), "length", match.code, longer)
        )
    for option in game.lobby_options:
        value = match.options.get(option.name, option.default)
        following = _next(option.values, value)
        buttons.append(tap(option.label(value), "option", match.code, option.name, following))
    if any(seat.player_id is None for seat in scene.seats):
        level = Level(match.level)
        buttons.append(tap(_(_LEVELS[level]), "level", match.code, _next(list(_LEVELS), level)))
    return buttons


def _computer_buttons(scene: Scene) -> list[Sequence[Button]]:
    code, rules, seated = scene.match.code, scene.match.rules, len(scene.seats)
    computers = sum(seat.player_id is None for seat in scene.seats)
    add = tap(_("🤖 Add computer player"), "bots", code, computers + 1)
    fill = tap(
        _("🤖 Fill to {seats}", seats=rules.best_seats),
        "bots",
        code,
        computers + rules.best_seats - seated,
    )
    remove = tap(_("🤖 Remove one"), "bots", code, computers - 1)
    offered = ((add, seated < rules.max_seats), (fill, seated < rules.best_seats - 1))
    return in_rows([button for button, fits in (*offered, (remove, computers)) if fits], 2)


def _closed(scene: Scene) -> Screen:
    match = scene.match
    if match.began_at:
        return Screen(lines(match_title(match), listed(scene.labels)), silent=True)
    if match.stop_reason == "expired":
        why = _("Nobody began, so this lobby has closed.")
    else:
        why = _("This lobby has closed.")
    again = None if scene.room.private else tap(_("Open a new one"), "new", match.game)
    return Screen(lines(match_title(match), why), [[again]], silent=True)


def _next(values: Sequence[T], current: T) -> T:
    return values[(values.index(current) + 1) % len(values)] if current in values else values[0]
