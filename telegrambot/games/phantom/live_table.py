"""Tricks and the Phantom on a live page."""

from typing import Any

from gamecore.rules.phantom import View
from telegrambot.games.drawing import Step
from telegrambot.games.live_table import LiveTable, TableScene, picture_url


class PhantomTable(LiveTable):
    template = "phantom/table.html"

    def drawing_now(self, scene: TableScene) -> dict[str, Any]:
        """A crime's reveal is the latest step until somebody moves in the next."""
        view: View = scene.view
        return scene.drawing_of(Step(scene.steps[-1].moves, len(view.crimes) + 1))

    def context(self, scene: TableScene) -> dict[str, Any]:
        view: View = scene.view
        solved = [step for step in scene.steps if step.chapter == len(view.crimes)]
        return super().context(scene) | {
            "summary": picture_url("phantom-summary"),
            "last_crime": scene.drawing_of(solved[-1]) if solved else None,
        }
