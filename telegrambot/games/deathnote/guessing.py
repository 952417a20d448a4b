"""Somebody who is out gets one private message a turn, on which they guess at Kira and his victim.

It is made from what the group knows, so it is the same whoever they and Kira are.
"""

from gamecore.achievements.base import CULPRIT
from gamecore.achievements.deathnote import VICTIM, checked_guesses
from gamecore.actions.results import guesses_by_seat
from gamecore.actions.talk import guesses
from gamecore.rules.deathnote import Character, How, View
from gamecore.table import Table
from telegrambot.games.deathnote.note import is_open
from telegrambot.text import N_, Markup, _, blocks, bold, lines
from telegrambot.ui import Rows, Scene, Screen, Screens, in_rows, riddles, tap
from telegrambot.ui.board import clock_line, group_button

screens = Screens()

RIDDLES = {
    CULPRIT: riddles.RiddleWords(
        N_("🔎 Who is Kira?"),
        N_("It changes nothing in the match. Only you see it until it is scored at the end."),
        N_("🔎 Watchers' guesses at Kira"),
    ),
    VICTIM: riddles.RiddleWords(
        N_("💀 Who dies this turn?"),
        N_("It changes nothing in the match. The next news shows if you were right."),
        N_("💀 Deaths foretold"),
    ),
}


@screens.add("deathnote.exit")
def exit_card(scene: Scene) -> Screen:
    view: View = scene.view
    killed = view.out[scene.seat.index].how is How.KILLED
    title = _("🩸 Blood card: you were killed") if killed else _("🚔 You were arrested")
    # An X cannot win once out, and this card is the same for every character.
    can_win = Character.X not in view.cast
    manners = lines(
        _("Keep your character secret until the match ends."),
        _("You can still win, if your goal is met.") if can_win else None,
        _("Each turn you can guess at Kira here. The guesses are scored at the end."),
    )
    return Screen(
        blocks(scene.heading(title), manners), picture="deathnote-blood" if killed else None
    )


@screens.add("deathnote.out", perishable=True)
def out(scene: Scene) -> Screen | None:
    view: View = scene.view
    if not is_open(scene, scene.params.get("turn", view.turn)):
        return None
    question, buttons = _question(scene, view)
    short = scene.only_computers_write
    hurry = _("🤖 Only computer players are left, so the turns are short.") if short else None
    return Screen(
        blocks(
            scene.heading(_("👻 You are out, and it is turn {turn}", turn=view.turn)),
            question,
            lines(hurry, clock_line(scene)),
        ),
        [*buttons, [group_button(scene)]],
        silent=not (scene.match.slow or short),
    )


def _question(scene: Scene, view: View) -> tuple[Markup, Rows]:
    posed = riddles.pose(scene, Table(scene.match), RIDDLES)
    if scene.params.get("riddle", CULPRIT) != CULPRIT:
        return riddles.in_chat(scene, posed)
    chosen = guesses.made_by(scene.seat, view.turn)
    if chosen is None:
        state = _("It changes nothing in the match. Only you see it until it is scored at the end.")
    else:
        state = _(
            "Your guess: {name}. You can change it until the notes are collected.",
            name=scene.name(chosen),
        )
    buttons = [
        tap(
            ("✓ " if seat == chosen else "") + scene.labels[seat],
            "kira",
            scene.match.code,
            view.turn,
            seat,
            style="primary" if seat == chosen else None,
        )
        for seat in view.in_play
    ]
    question = lines(bold(_("Who is Kira? Take a guess.")), state)
    return (
        blocks(question, riddles.records(posed, CULPRIT)),
        [*in_rows(buttons, 2), riddles.switches(scene, posed, CULPRIT)],
    )


def scored_guesses(scene: Scene) -> Markup | None:
    """For the reveal. Whoever guessed right most often comes first."""
    return blocks(_at_kira_while_out(scene), riddles.final_scores(scene, RIDDLES)) or None


def _at_kira_while_out(scene: Scene) -> Markup | None:
    view: View = scene.revealed
    marked = {
        seat: checked_guesses(view, seat, made)
        for seat, made in sorted(guesses_by_seat(scene.match).items())
    }
    if not marked:
        return None

    def entry(seat: int) -> Markup:
        name, marks = scene.labels[seat], marked[seat]
        if not marks:
            return _("{name} · already knew", name=name)
        return _("{name} · {right} of {made} right", name=name, right=sum(marks), made=len(marks))

    ranked = sorted(marked, key=lambda seat: (-sum(marked[seat]), len(marked[seat])))
    return lines(bold(_("👻 Guesses at Kira by those who were out")), *map(entry, ranked))
