"""The group's message while people sign up for a tournament."""

from gamecore.actions.tournaments import seating
from gamecore.models import Tournament
from gamecore.queries import tournaments
from telegrambot.features.lobby.lobby_screens import value_after
from telegrambot.features.tournament import words
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.text import Markup, _, blocks, bold, duration, lines
from telegrambot.ui import Button, Scene, Screen, in_rows, tap


def sign_up(scene: Scene, tournament: Tournament) -> Screen:
    """Drawn by `scoreboard_screens.scoreboard`."""
    entrants, labels = tournaments.entrants(tournament), tournaments.labels(tournament)
    missing = seating.fewest_people(tournament.game) - len(entrants)
    count = _(
        "Players: {seated}/{most}", seated=len(entrants), most=seating.most_people(tournament.game)
    )
    people = (
        f"{place}. {labels[entrant.player_id]}"
        + (" 👑" if entrant.player_id == tournament.host_id else "")
        for place, entrant in enumerate(entrants, 1)
    )
    if missing > 0:
        advice = _("{missing} more needed. Tap Join.", missing=missing)
    else:
        tables = len(seating.split(entrants, tournament.game))
        advice = _("That makes {tables} tables. Tap Begin when everyone is in.", tables=tables)
    pitch = _(
        "I split you into tables, which play at once in our private chats. "
        "Computer players fill the gaps, and the best of you meet in a final."
    )
    one_table = words.button(_("Play at one table instead"), tournament, "lobby")
    return Screen(
        blocks(
            lines(words.title(tournament), pitch),
            lines(bold(count), *people),
            words.how_it_is_decided(tournament),
            words.held_for_maintenance(tournament) or advice,
        ),
        [
            [
                words.button(_("🙋 Join"), tournament, "join", "primary"),
                words.button(_("Leave"), tournament, "leave"),
            ],
            *in_rows(_option_buttons(tournament), 2),
            [
                scene.link(_("📖 Rules"), f"rules_{tournament.game}"),
                words.button(_("Cancel it"), tournament, "cancel"),
            ],
            [words.button(_("▶️ Begin"), tournament, "begin", None if missing > 0 else "success")],
            [one_table if missing > 0 else None],
        ],
    )


def _option_buttons(tournament: Tournament) -> list[Button]:
    """Each shows the current value and carries the next, so a double tap changes it once."""
    game, seconds = TELEGRAM_GAMES[tournament.game], tournament.turn_seconds
    longer = next(
        (length for length in game.turn_lengths if length > seconds), game.turn_lengths[0]
    )
    buttons = [tap(Markup("⏱ ") + duration(seconds), "cupset", tournament.pk, "length", longer)]
    for option in game.lobby_options:
        value = tournament.options.get(option.name, option.default)
        following = value_after(option.values, value)
        buttons.append(tap(option.label(value), "cupset", tournament.pk, option.name, following))
    return buttons
