"""The buttons by which other messages lead to a tournament."""

from gamecore.actions.tournaments import sign_up
from gamecore.games import TOURNAMENT_GAMES
from gamecore.models import Match
from telegrambot.text import _
from telegrambot.ui.base import Button, Style, tap


def tournament_button(match: Match | None = None, style: Style | None = None) -> Button | None:
    """With a match, which is a lobby or is over, its people come along."""
    if match is None:
        return tap(_("🏆 Tournament for 5 to 16"), "cupopen", TOURNAMENT_GAMES[0])
    if not sign_up.may_lead_to_tournament(match):
        return None
    game = sign_up.game_after(match.game)
    same_lobby = match.live and game == match.game
    text = _("🏆 Make it a tournament") if same_lobby else _("🏆 Phantom tournament")
    return tap(text, "cupopen", game, match.code, style=style)
