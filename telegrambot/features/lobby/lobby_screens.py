"""The message in which a match is set up, and what people are told of it in private."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from gamecore.actions.community.admission import ROOM_CLOSED
from gamecore.actions.gathering import lobby, waiting_lists
from gamecore.actions.tournaments import sign_up
from gamecore.ai.base import Level
from gamecore.games import TOURNAMENT_GAMES
from gamecore.models import Match, Seat
from gamecore.table import Table
from gamecore.timing.zones import zone_label
from telegrambot.features.learning.first_case_screens import with_offer
from telegrambot.games.registry import TELEGRAM_GAMES, match_title
from telegrambot.text import N_, Markup, _, blocks, bold, duration, lines, listed
from telegrambot.ui import Button, Rows, Scene, Screen, Screens, in_rows, tap
from telegrambot.ui.board import menu_button
from telegrambot.ui.live_table import guests_button, guests_lines, open_table_button
from telegrambot.ui.notices import private_notice
from telegrambot.ui.tournaments import tournament_button

screens = Screens()

T = TypeVar("T")
SLOW_TURN_LENGTHS = (3600, 6 * 3600, 12 * 3600, 24 * 3600, 48 * 3600)
_LEVELS = {Level.EASY: N_("🤖 Level: Easy"), Level.HARD: N_("🤖 Level: Hard")}


def unscheduled_lobby(scene: Scene) -> Screen:
    """Drawn by `sheet_screens.lobby_or_sheet`, which also uses it for a sheet that has closed."""
    match = scene.match
    if match.status != Match.Status.LOBBY:
        return _closed(scene)
    game, rules = TELEGRAM_GAMES[match.game], match.rules
    missing = rules.min_seats - len(scene.seats)
    if missing > 0:
        advice = _("{missing} more needed. Tap Join, or add computer players.", missing=missing)
    else:
        advice = _("Tap Begin when everyone is in.")
    invited = match.room.by_invitation
    if invited and missing > 0:
        advice = _(
            "{missing} more needed. Invite friends, or add computer players.", missing=missing
        )
    join: Button | None = tap(_("🙋 Join"), "join", match.code, style="primary")
    if scene.reader and Table(match).seat_of(scene.reader):
        join = None
    code = match.code
    recommendation, take_it = recommended_preset(scene)
    return Screen(
        blocks(
            lines(match_title(match), _(game.words.pitch)),
            seat_list(scene, lambda seat: " 🔁" if seat.carried_over else ""),
            lines(*kept_and_queued(scene)),
            lines(pace_line(match), *game.lobby_notes(match)),
            recommendation,
            guests_lines(match),
            advice,
            _("💬 What you type here goes to everybody at the table.") if invited else None,
        ),
        [
            [join, tap(_("Leave"), "leave", code)],
            *_computer_buttons(scene),
            *in_rows(option_buttons(scene), 2),
            [take_it],
            [_tournament_button(scene)],
            [moderator_button(match), menu_button(match)],
            [open_table_button(scene), guests_button(match)],
            [
                scene.link(_("📖 Rules"), f"rules_{match.game}"),
                tap(_("▶️ Begin"), "begin", code, style="success" if missing <= 0 else None),
            ],
        ],
    )


def kept_and_queued(scene: Scene) -> list[Markup]:
    carried = any(seat.carried_over for seat in scene.seats)
    full = len(scene.seats) >= scene.match.rules.max_seats
    names = listed(player.name for player in waiting_lists.queued_at(scene.match)) if full else None
    notes = (
        _("🔁 marks a kept seat. Tap Leave to give yours up.") if carried else None,
        _("⏭ Waiting for a seat: {names}", names=names) if names else None,
    )
    return [note for note in notes if note]


def _tournament_button(scene: Scene) -> Button | None:
    """Another game's lobby offers it only while it is new, and serves as the menu of /new."""
    offered = scene.match.game in TOURNAMENT_GAMES or len(scene.seats) <= 1
    return tournament_button(scene.match) if offered and not scene.reader else None


def _computer_buttons(scene: Scene) -> Rows:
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
    if match.stop_reason == sign_up.BECAME_TOURNAMENT:
        text = lines(match_title(match), _("This lobby has become a tournament."))
        return Screen(text, silent=True)
    if match.stop_reason == ROOM_CLOSED:
        why = _("The operator has ended play in the group, so the match is called off.")
        return Screen(lines(match_title(match), why), silent=True)
    if match.stop_reason == "expired":
        why = _("Nobody began, so this lobby has closed.")
    else:
        why = _("This lobby has closed.")
    anew = ("rematch", match.code) if scene.room.by_invitation else ("new", match.game)
    alone = scene.room.private or (scene.reader and not scene.room.by_invitation)
    again = None if alone else tap(_("Open a new one"), *anew)
    return Screen(lines(match_title(match), why), [[again]], silent=True)


@screens.add("seated", perishable=True)
def seated(scene: Scene) -> Screen | None:
    if scene.match.status != Match.Status.LOBBY or scene.own_seat is None:
        return None
    advice = _("Go back to the group. Your cards will come here when the match begins.")
    return with_offer(scene, private_notice(scene, _("✅ You have a seat"), advice))


def pace_line(match: Match) -> Markup:
    if match.daily_at:
        times, zone = listed(match.daily_at), zone_label(match.room.zone)
        return _("⏱ Every day at {times} ({zone})", times=times, zone=zone)
    if match.untimed:
        return _("⏱ No clock: take your time. The host can hurry anyone who keeps you waiting.")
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
            f"{place}. {named(seat.label, seat.player_id)}{_guest_mark(seat)}{mark(seat)}"
            for place, seat in enumerate(scene.seats, 1)
        ),
    )


def _guest_mark(seat: Seat) -> str:
    return " 🎟" if seat.player and seat.player.is_guest else ""


def option_buttons(scene: Scene) -> list[Button]:
    """Each shows the current value and carries the next, so a double tap changes it once."""
    match, game = scene.match, TELEGRAM_GAMES[scene.match.game]
    buttons = []
    if presets := game.words.presets:
        preset = value_after(list(presets), match.preset)
        buttons.append(tap(_(presets[match.preset]), "preset", match.code, preset))
    if not match.daily_at:
        buttons.append(_length_button(match))
    for option in game.lobby_options:
        value = match.options.get(option.name, option.default)
        next_value = value_after(option.values, value)
        buttons.append(tap(option.label(value), "option", match.code, option.name, next_value))
    if any(seat.player_id is None for seat in scene.seats):
        level = Level(match.level)
        buttons.append(
            tap(_(_LEVELS[level]), "level", match.code, value_after(list(_LEVELS), level))
        )
    return buttons


def recommended_preset(scene: Scene) -> tuple[Markup | None, Button | None]:
    """Why other rules would suit this lobby, and the button that takes them."""
    match = scene.match
    advice = TELEGRAM_GAMES[match.game].recommendation(match, len(scene.seats))
    if advice is None:
        return None, None
    return advice.reason, tap(advice.button, "preset", match.code, advice.preset)


def _length_button(match: Match) -> Button:
    """After the longest turn comes no clock, and then the shortest."""
    lengths = SLOW_TURN_LENGTHS if match.slow else TELEGRAM_GAMES[match.game].turn_lengths
    if match.untimed:
        return tap(_("⏱ No clock"), "length", match.code, lengths[0])
    text = Markup("⏱ ") + duration(match.turn_seconds)
    longer = next((length for length in lengths if length > match.turn_seconds), None)
    if longer is None and lobby.may_go_without_clock(match):
        return tap(text, "noclock", match.code)
    return tap(text, "length", match.code, longer or lengths[0])


def moderator_button(match: Match) -> Button | None:
    if not match.rules.has_moderator or match.moderator_id or match.room.private:
        return None
    return tap(_("🍎 Be the Shinigami"), "chair", match.code)


def value_after(values: Sequence[T], current: T) -> T:
    return values[(values.index(current) + 1) % len(values)] if current in values else values[0]


@screens.add("table.watching")
def watching(scene: Scene) -> Screen:
    text = _("🔔 I will tell you when the next lobby opens in {room}.", room=bold(scene.room.title))
    return Screen(text)


@screens.private_notice("lobby_open", perishable=True)
def lobby_open(scene: Scene) -> Screen | None:
    match = scene.match
    if match.status != Match.Status.LOBBY:
        return None
    advice = _("To hear of the one after this too, send /notify in the group again.")
    text = blocks(
        lines(match_title(match), pace_line(match)), None if scene.room.by_invitation else advice
    )
    join = scene.link(_("🙋 Join"), f"join_{match.code}")
    return private_notice(scene, _("🔔 A lobby is open"), text, join)
