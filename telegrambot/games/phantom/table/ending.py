"""The ending, in step with the chat's: the last crime, the curtain call, and the result."""

from typing import Any

from django.utils.safestring import SafeString

from gamecore.rules.phantom import View
from telegrambot.games.live_table import TableScene
from telegrambot.games.phantom import curtain_call, narrator
from telegrambot.games.phantom.guessing import RIDDLES
from telegrambot.games.phantom.narrator_lines import CURTAIN
from telegrambot.games.phantom.table import public
from telegrambot.ui.html import render_or_reuse
from telegrambot.ui.narration import Script
from telegrambot.ui.riddles import final_scores

STEPS = 2


def draw(scene: TableScene, to_come: int) -> SafeString:
    """Of the group's scene. It holds nothing of a later step."""
    parts: dict[str, Any] = {"reveal": public.last_reveal(scene), "told": to_come == 0}
    # A first case has no curtain call.
    if to_come < STEPS and not scene.match.guided:
        parts |= _curtain_call(scene, scene.view)
    if to_come == 0:
        parts["chart"] = public.chart(scene)
        parts["guesses"] = final_scores(scene, RIDDLES)
    return render_or_reuse("phantom/table/ending.html", **parts)


def _curtain_call(scene: TableScene, view: View) -> dict[str, Any]:
    labels = public.labels(scene)
    return {
        "bow": narrator.says(Script(scene.for_all(public.run)).next(CURTAIN), labels),
        "turning_point": curtain_call.turning_point(view, labels),
        "awards": [(won.title, labels[won.seat], won.why) for won in curtain_call.awards(view)],
    }
