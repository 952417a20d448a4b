"""The first thing that a group or a person sees."""

from gamecore.rules import GAMES
from telegrambot.screens.base import Button, Scene, Screen, screen, tap
from telegrambot.screens.game import screens_for
from telegrambot.screens.lobby import game_title
from telegrambot.text import _, blocks, bold, lines


def _games() -> list[str]:
    return [lines(bold(game_title(game)), _(screens_for(game).pitch)) for game in GAMES]


@screen("welcome")
def welcome(scene: Scene) -> Screen:
    return Screen(
        blocks(_("🍎 I am Sasin, a Shinigami, and I am bored. Shall we play?"), *_games()),
        [[tap(game_title(game), "new", game, style="primary")] for game in GAMES],
    )


@screen("hello")
def hello(scene: Scene) -> Screen:
    invitation = f"https://t.me/{scene.bot_username}?startgroup=play"
    return Screen(
        blocks(_("🍎 I am Sasin, a Shinigami, and I am bored. Shall we play?"), *_games()),
        [[Button(_("Add me to a group"), url=invitation)]],
    )
