"""The offer of a first case to somebody who waits in a lobby, and what to do after one."""

from dataclasses import replace

from gamecore.models import Match
from telegrambot.features.learning import welcome_screens
from telegrambot.games.registry import FIRST_CASES
from telegrambot.text import _, blocks, bold
from telegrambot.ui import Scene, Screen, Screens

screens = Screens()


def with_offer(scene: Scene, screen: Screen) -> Screen:
    """For somebody whom a link has seated, and who so may never have seen the welcome."""
    game = scene.match.game
    played = scene.player.seats.filter(match__game=game, match__status=Match.Status.ENDED)
    if game not in FIRST_CASES or played.exists():
        return screen
    offer = _("New to this game? Learn it in three minutes while you wait. Your seat is kept.")
    buttons = [*screen.buttons, [welcome_screens.first_case_button(game)]]
    return replace(screen, text=blocks(screen.text, offer), buttons=buttons)


@screens.add("first_case.closed")
def closed(scene: Scene) -> Screen:
    game = scene.match.game
    solved = scene.room.matches.filter(guided=True, status=Match.Status.ENDED)
    known = set(solved.values_list("game", flat=True))
    others = [other for other in FIRST_CASES if other not in known]
    advice = _("What next? Practise with a real deal, or add me to a group and play with friends.")
    return Screen(
        blocks(bold(_("🔰 Case closed")), _(FIRST_CASES[game].moral), advice),
        [
            [welcome_screens.practice_button(game)],
            *([welcome_screens.first_case_button(other)] for other in others),
            [welcome_screens.invitation_button(scene)],
        ],
    )
