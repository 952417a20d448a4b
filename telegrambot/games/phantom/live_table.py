"""Tricks and the Phantom on a live page."""

from collections.abc import Sequence
from typing import Any

from gamecore.rules.phantom import CARDS, View
from telegrambot.games.drawing import Step
from telegrambot.games.live_table import LiveTable, TableScene, picture_url


class PhantomTable(LiveTable):
    template = "phantom/table.html"

    def pictures(self, scene: TableScene) -> Sequence[str]:
        return [f"phantom-{number}" for number in CARDS]

    def drawing_now(self, scene: TableScene) -> dict[str, Any]:
        """A crime's reveal is the latest step until somebody moves in the next."""
        view: View = scene.view
        return scene.drawing_of(Step(scene.steps[-1].moves, len(view.crimes) + 1))

    def context(self, scene: TableScene) -> dict[str, Any]:
        return super().context(scene) | {
            "summary": picture_url("phantom-summary"),
            "last_crime": scene.for_all(_last_crime),
        }


def _last_crime(scene: TableScene) -> dict[str, Any] | None:
    solved = [step for step in scene.steps if step.chapter == len(scene.view.crimes)]
    if not solved:
        return None
    drawing = scene.drawing_of(solved[-1])
    return {part: drawing[part] for part in ("title", "culprit", "reasoning")}
