"""What a newcomer is told: the game in brief, and what to do at each step."""

from gamecore.rules.phantom import PHANTOM, Stage, View
from gamecore.rules.phantom.seating import has_fourth
from telegrambot.text import Markup, _, blocks, lines
from telegrambot.ui import Scene, Screen, Screens

screens = Screens()


@screens.add("phantom.opening")
def opening(scene: Scene) -> Screen:
    view: View = scene.view
    goal = _("Once a round ends with {target} points reached, the leader wins.", target=view.target)
    heading = scene.heading(_("🎭 Four suspects, one culprit"))
    text = blocks(heading, crime_steps(), lines(variant(view), goal))
    return Screen(text, picture="phantom-summary", silent=True)


def variant(view: View) -> Markup | None:
    if has_fourth(view.seats):
        return _("With three players, a face-up fourth person is a suspect too.")
    if view.seats == 2:
        return _("With two players, each of you has two investigators with separate hands.")
    return None


def crime_steps() -> Markup:
    return lines(
        _("1. Everyone plays a card face down and shows only its colour. A Phantom may lie."),
        _("2. Everyone points at the card that they take for the culprit."),
        _("3. Playing the culprit scores, and so does finding it. A rival's Phantom robs you."),
    )


def instruction(view: View) -> Markup:
    assert view.table is not None
    if view.stage is Stage.DISCARD:
        return _("Tap the letter of the card that you give up for this round.")
    if view.stage is Stage.GUESS:
        return _("Tap the card that you take for the culprit. It may be your own.")
    if view.table.nth == 1:
        return _("Tap the button with your card's letter and its colour.")
    return _("One card is left. Tap its colour to play it.")


def hint(view: View) -> Markup:
    """For a practice match: what to do, and what to think about."""
    return lines(instruction(view), Markup("💡 ") + thought(view))


def thought(view: View) -> Markup:
    if view.stage is Stage.DISCARD:
        return _("Keep cards that can be the culprit: high ones, or those that suit the fourth.")
    if view.stage is Stage.GUESS:
        if view.shown:
            return _("The first crime's cards are out, so each colour has fewer numbers left.")
        return _(
            "Blue is usually highest. But a red card may clear it, a yellow one may take the "
            "blame, and any of them may be a Phantom."
        )
    held = next(hand.cards for hand in view.hands if hand.investigator == view.to_play)
    if PHANTOM in held:
        return _("A Phantom may show any colour. Blue looks guilty, and draws magnifiers.")
    if len(held) == 1:
        return _("You still tap for a last card, so that nobody can tell when it is a Phantom.")
    return _("The culprit's player scores 1, and the highest card is usually the culprit.")
