"""What a lobby and a sign-up sheet both show."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from gamecore.ai.base import Level
from gamecore.models import Match, Seat
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.text import N_, Markup, _, bold, duration, lines, listed
from telegrambot.ui import Button, Scene, tap

T = TypeVar("T")
SLOW_TURN_LENGTHS = (3600, 6 * 3600, 12 * 3600, 24 * 3600, 48 * 3600)
_LEVELS = {Level.EASY: N_("🤖 Level: Easy"), Level.HARD: N_("🤖 Level: Hard")}


def pace_line(match: Match) -> Markup:
    if match.daily_at:
        times, zone = listed(match.daily_at), match.room.zone.key
        return _("⏱ Every day at {times} ({zone})", times=times, zone=zone)
    return _("⏱ {length} a turn", length=duration(match.turn_seconds))


def seat_list(scene: Scene, mark: Callable[[Seat], str] = lambda seat: "") -> Markup:
    match = scene.match

    def named(name: str, player_id: int | None) -> str:
        return f"{name} 👑" if player_id and player_id == match.host_id else name

    moderator = match.moderator and named(match.moderator.name, match.moderator_id)
    count = _("Players: {seated}/{most}", seated=len(scene.seats), most=match.rules.max_seats)
    return lines(
        _("🍎 Shinigami: {name} (unrated match)", name=moderator) if moderator else None,
        bold(count),
        *(
            f"{place}. {named(seat.label, seat.player_id)}{mark(seat)}"
            for place, seat in enumerate(scene.seats, 1)
        ),
    )


def option_buttons(scene: Scene) -> list[Button]:
    """Each shows the current value and carries the next, so a double tap changes it once."""
    match, game = scene.match, TELEGRAM_GAMES[scene.match.game]
    buttons = []
    if presets := game.words.presets:
        preset = _next(list(presets), match.preset)
        buttons.append(tap(_(presets[match.preset]), "preset", match.code, preset))
    if not match.daily_at:
        lengths = SLOW_TURN_LENGTHS if match.slow else game.turn_lengths
        longer = next((length for length in lengths if length > match.turn_seconds), lengths[0])
        buttons.append(
            tap(Markup("⏱ ") + duration(match.turn_seconds), "length", match.code, longer)
        )
    for option in game.lobby_options:
        value = match.options.get(option.name, option.default)
        next_value = _next(option.values, value)
        buttons.append(tap(option.label(value), "option", match.code, option.name, next_value))
    if any(seat.player_id is None for seat in scene.seats):
        level = Level(match.level)
        buttons.append(tap(_(_LEVELS[level]), "level", match.code, _next(list(_LEVELS), level)))
    return buttons


def moderator_button(match: Match) -> Button | None:
    if not match.rules.has_moderator or match.moderator_id or match.room.private:
        return None
    return tap(_("🍎 Be the Shinigami"), "chair", match.code)


def _next(values: Sequence[T], current: T) -> T:
    return values[(values.index(current) + 1) % len(values)] if current in values else values[0]
