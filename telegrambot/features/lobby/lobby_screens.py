"""The one message in which a match is set up."""

from gamecore.models import Match
from telegrambot.features.lobby import lobby_parts
from telegrambot.games.registry import TELEGRAM_GAMES, match_title
from telegrambot.text import _, blocks, lines, listed
from telegrambot.ui import Rows, Scene, Screen, Screens, in_rows, tap
from telegrambot.ui.board import menu_button
from telegrambot.ui.notices import private_notice

screens = Screens()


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
    code = match.code
    return Screen(
        blocks(
            lines(match_title(match), _(game.words.pitch)),
            lobby_parts.seat_list(scene),
            lines(lobby_parts.pace_line(match), *game.lobby_notes(match)),
            advice,
        ),
        [
            [tap(_("🙋 Join"), "join", code, style="primary"), tap(_("Leave"), "leave", code)],
            *_computer_buttons(scene),
            *in_rows(lobby_parts.option_buttons(scene), 2),
            [lobby_parts.moderator_button(match), menu_button(match)],
            [
                scene.link(_("📖 Rules"), f"rules_{match.game}"),
                tap(_("▶️ Begin"), "begin", code, style="success" if missing <= 0 else None),
            ],
        ],
    )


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
    if match.stop_reason == "expired":
        why = _("Nobody began, so this lobby has closed.")
    else:
        why = _("This lobby has closed.")
    again = None if scene.room.private else tap(_("Open a new one"), "new", match.game)
    return Screen(lines(match_title(match), why), [[again]], silent=True)


@screens.add("seated", perishable=True)
def seated(scene: Scene) -> Screen | None:
    if scene.match.status != Match.Status.LOBBY or scene.own_seat is None:
        return None
    advice = _("Go back to the group. Your cards will come here when the match begins.")
    return private_notice(scene, _("✅ You have a seat"), advice)
