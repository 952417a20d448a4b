"""Tricks and the Phantom on a live page. Only the dock with the hand differs between viewers."""

from collections.abc import Sequence
from typing import Any

from gamecore.rules.phantom import CARDS, Stage, View
from telegrambot.games.live_table import LiveTable, TableScene
from telegrambot.games.phantom.table import dock, ending, public


class PhantomTable(LiveTable):
    template = "phantom/table.html"
    ended_template = "phantom/ended.html"
    ending_steps = ending.STEPS
    stylesheets = ("phantom/table.css",)
    scripts = ("phantom/table.js",)

    def pictures(self, scene: TableScene) -> Sequence[str]:
        return [f"phantom-{number}" for number in CARDS]

    def context(self, scene: TableScene) -> dict[str, Any]:
        context = dict(scene.for_all(public.context))
        pointing = False
        if scene.seated:
            view: View = scene.view
            context |= dock.context(scene, view)
            pointing = context["my_move"] and view.stage is Stage.GUESS
        felt = public.felt_to_tap if pointing else public.felt_to_watch
        return context | {"felt": scene.for_all(felt)}

    def ended_context(self, scene: TableScene) -> dict[str, Any]:
        return scene.for_all(self._ending)

    def _ending(self, scene: TableScene) -> dict[str, Any]:
        return {"ending": ending.draw(scene, self.steps_to_come(scene))}
