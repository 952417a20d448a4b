"""A slow match's daily paper, which each game writes in its own way."""

from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.ui import Scene, Screen, Screens

screens = Screens()


@screens.announcement("paper")
def paper(scene: Scene) -> Screen | None:
    questioning = TELEGRAM_GAMES[scene.match.game].questioning
    if questioning and questioning.paper and scene.match.live:
        return questioning.paper(scene)
    return None
