"""The ending, in step with the chat's: the last news, the masks, Kira, and the honours."""

from enum import IntEnum
from typing import Any

from django.utils.safestring import SafeString

from gamecore.achievements.deathnote import kira_of
from gamecore.models import Match
from gamecore.rules.deathnote import View
from telegrambot.games.deathnote import highlights, ryuk, unmasking
from telegrambot.games.deathnote.guessing import scored_guesses
from telegrambot.games.deathnote.ryuk.opening_and_ending_lines import UNMASKING
from telegrambot.games.deathnote.seating import people_in
from telegrambot.games.deathnote.table import public
from telegrambot.games.live_table import TableScene, picture_url
from telegrambot.text import _, listed
from telegrambot.ui.html import render_or_reuse


class Step(IntEnum):
    """By the number of the chat's messages that are still to come."""

    NEWS = 4
    MASKS = 3
    KIRA = 2
    HONOURS = 1
    RESULT = 0


def step_of(match: Match, to_come: int) -> Step:
    # A first case ends with only Kira's card and the result.
    steps = (Step.RESULT, Step.KIRA, Step.NEWS) if match.guided else sorted(Step)
    return steps[min(to_come, len(steps) - 1)]


def draw(scene: TableScene, step: Step) -> SafeString:
    """Of the group's scene. It holds nothing of a later step."""
    view: View = scene.revealed
    masked = list(range(view.seats))
    parts: dict[str, Any] = {}
    if step is Step.NEWS:
        parts["news"] = public.latest_news(scene)
    elif step is Step.MASKS:
        masked = unmasking.line_up(view, scene.for_all(public.claims))
        parts["masks"] = _masks(scene, masked)
    else:
        masked, parts["kira"] = [], _kira(scene, view)
    if step <= Step.HONOURS:
        parts |= _honours(scene, view)
    if step is Step.RESULT:
        parts |= {"drawn": scene.drawn, "guesses": scored_guesses(scene)}
    else:
        unmasked = {each.seat: each.character for each in view.dossiers if each.seat not in masked}
        people = people_in(scene.view, scene.labels, picture_url, unmasked=unmasked)
        parts["ring"] = public.draw_ring(scene.view, people)
    return render_or_reuse("deathnote/table/ending.html", **parts)


def _masks(scene: TableScene, masked: list[int]) -> dict[str, Any]:
    names = listed(map(scene.name, masked))
    return {
        "remark": ryuk.says_one_of(scene, UNMASKING),
        "left": _("That leaves {names}. One of them is Kira…", names=names)
        if len(masked) > 1
        else _("That leaves just one…"),
    }


def _kira(scene: TableScene, view: View) -> dict[str, Any]:
    assert view.ending is not None
    kira = kira_of(view)
    return {
        "picture": picture_url("deathnote-kira"),
        "name": scene.seats[kira].marked_label,
        "victims": unmasking.victims(scene, view, kira),
        "remark": ryuk.says_one_of(scene, unmasking.ON_KIRA[view.ending], kira),
    }


def _honours(scene: TableScene, view: View) -> dict[str, Any]:
    labels = [seat.marked_label for seat in scene.seats]
    earned = highlights.awards(view, scene.for_all(public.claims))
    return {
        "turning_point": highlights.turning_point(view, labels),
        "awards": [(award.title, labels[award.seat], award.why) for award in earned],
    }
