"""Its messages. Each is drawn when it is sent, from `scene.view`: what its reader may know."""

from collections.abc import Sequence

from telegrambot.games.base import game_tap
from telegrambot.text import Markup, _, blocks, lines, listed, spoiler
from telegrambot.ui import Scene, Screen, Screens
from telegrambot.ui.board import clock_line, table_buttons
from telegrambot.ui.endings import closing_buttons
from telegrambot.ui.notices import missed_warning
from tests.example_game.rules import NUMBERS, Round, View
from tests.example_game.words import WORDS

screens = Screens()


@screens.add("lone.board")
def board(scene: Scene) -> Screen | None:
    """For the group. Returning None deletes a message."""
    view: View = scene.view
    if not scene.match.live or view.current is None:
        return None
    waiting = listed(scene.mention(seat) for seat in view.waiting)
    return Screen(
        blocks(
            WORDS.match_title(scene.match),
            story(view, scene.labels),
            lines(
                _heading(view, view.current),
                _("Yet to pick: {names}", names=waiting),
                clock_line(scene),
            ),
        ),
        [[scene.link(_("🔢 My pick"), f"me_{scene.match.code}")], table_buttons(scene)],
        silent=True,
        pin=scene.match.slow,
    )


@screens.add("lone.prompt", perishable=True)
def prompt(scene: Scene) -> Screen | None:
    """For one seat. It shows a deadline, so it is perishable: drawn again as the match changes."""
    view: View = scene.view
    if not scene.match.live or view.current is None or not scene.seat.by_person:
        return None
    heading = scene.heading(_heading(view, view.current))
    if picked := view.current.picks.get(scene.seat.index):
        own = _("You picked {number}.", number=spoiler(str(picked)))
        return Screen(blocks(heading, own), secret=True)
    return Screen(
        blocks(heading, lines(_("Pick a number."), clock_line(scene), missed_warning(scene.seat))),
        [[game_tap(str(number), scene.match, "pick", number) for number in NUMBERS]],
        secret=True,
    )


@screens.add("lone.reminder", perishable=True)
def reminder(scene: Scene) -> Screen | None:
    if not (scene.same_phase and scene.owes_move):
        return None
    return Screen(blocks(scene.heading(_("⏰ It is still your move")), clock_line(scene)))


@screens.add("lone.result")
def result(scene: Scene) -> Screen:
    text = blocks(WORDS.match_title(scene.match), story(scene.revealed, scene.labels))
    return Screen(text, closing_buttons(scene))


def story(view: View, labels: Sequence[str]) -> Markup:
    """The rounds played, the scores and any winners. `_` escapes the players' names."""
    scores = zip(labels, view.scores, strict=True)
    winners = listed(labels[seat] for seat in view.winners)
    return blocks(
        lines(*(_round_line(played, labels) for played in view.played)),
        lines(*(_("{name}: {points}", name=name, points=points) for name, points in scores)),
        _("🏆 Won by {names}", names=winners) if view.winners else None,
    )


def _heading(view: View, current: Round) -> Markup:
    number = len(view.played) + 1
    return _("Round {n} of {all} · prize {prize}", n=number, all=view.rounds, prize=current.prize)


def _round_line(played: Round, labels: Sequence[str]) -> Markup:
    picks = listed(f"{labels[seat]} {number}" for seat, number in sorted(played.picks.items()))
    taker = _("nobody") if played.taker is None else labels[played.taker]
    return _("{picks} → +{prize} for {name}", picks=picks, prize=played.prize, name=taker)
