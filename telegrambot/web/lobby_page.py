"""A lobby at the table: its seats, its options, and the guests who wait at the door."""

from collections.abc import Collection, Iterable
from typing import Any

from gamecore.actions.community import parties
from gamecore.actions.gathering import lobby
from gamecore.actions.hosting import table_controls
from telegrambot.features.lobby import lobby_screens
from telegrambot.features.table.guest_screens import waiting_by_label
from telegrambot.games.live_table import TableScene
from telegrambot.games.registry import TELEGRAM_GAMES, game_title
from telegrambot.text import _, moment
from telegrambot.ui import Button, live_table, tap
from telegrambot.web import addresses, qr
from telegrambot.web.acting import LOBBY_OPTIONS


def for_everybody(scene: TableScene) -> dict[str, Any]:
    match, game = scene.match, TELEGRAM_GAMES[scene.match.game]
    missing = max(match.rules.min_seats - len(scene.seats), 0)
    invitation = addresses.invitation_of(match)
    return {
        "pitch": _(game.words.pitch),
        "notes": [lobby_screens.pace_line(match), *game.lobby_notes(match)],
        "starts": match.starts_at and moment(match.starts_at, match.room.zone),
        "kept_and_queued": lobby_screens.kept_and_queued(scene),
        "missing": missing,
        "empty_seats": range(missing),
        "invitation": invitation,
        "qr": invitation and qr.code_for(invitation),
        "waiting": waiting_by_label(scene) if invitation else {},
    }


def context(scene: TableScene) -> dict[str, Any]:
    match, shared = scene.match, scene.for_all(for_everybody)
    inside = scene.own_seat is not None or scene.moderates
    kept = scene.own_seat is not None and scene.own_seat.carried_over
    may_set_up = scene.hosts or (inside and match.starts_at is None)
    runs, party = table_controls.runs_table(match, scene.reader), parties.is_party(match)
    begin = tap(_("▶️ Begin"), "begin", match.code, style=None if shared["missing"] else "success")
    return shared | {
        "runs": runs,
        "games": [(key, game_title(key)) for key in TELEGRAM_GAMES] if runs and party else [],
        "guests_button": live_table.guests_button(match) if runs and not party else None,
        "options": _options(scene) if may_set_up else [],
        "inside": inside,
        "buttons": [
            tap(_("✅ I'm in"), "join", match.code, style="primary") if kept else None,
            tap(_("Leave"), "leave", match.code)
            if inside
            else tap(_("🙋 Join"), "join", match.code, style="primary"),
            # A scheduled match begins early only after a question, in the chat.
            begin if may_set_up and match.starts_at is None else None,
        ],
    }


def with_verbs(buttons: Iterable[Button | None], verbs: Collection[str]) -> list[Button]:
    return [each for each in buttons if each and (each.data or "").partition(":")[0] in verbs]


def _options(scene: TableScene) -> list[Button]:
    match = scene.match
    in_chat = [button for row in lobby_screens.unscheduled_lobby(scene).buttons for button in row]
    options = with_verbs(in_chat, {*LOBBY_OPTIONS, "chair"})
    # In the chat it comes after the longest turn. Round a real table it is wanted sooner.
    if match.with_guests and lobby.may_go_without_clock(match) and not match.untimed:
        options.append(tap(_("Play with no clock"), "noclock", match.code))
    return options
