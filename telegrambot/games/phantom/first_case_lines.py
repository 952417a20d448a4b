"""What the Phantom tells the learner at each step of the first case."""

from gamecore.rules.phantom import Stage, View
from telegrambot.games.phantom import narrator
from telegrambot.text import N_, Markup, _, blocks, bold, lines
from telegrambot.ui import Scene, Screen, Screens
from telegrambot.ui.narration import Line

screens = Screens()

_INTRODUCTION = N_(
    "Welcome to my theatre. We shall play two crimes, and I shall whisper your lines."
)
_STEPS = (
    N_(
        "Everyone lays a card face down, showing only its colour. The highest is usually the "
        "culprit. Keep me, card B, for later, and play your Detective: tap A Yellow."
    ),
    N_(
        "Now find the culprit, and you score. The blue cards are 7, 9 and 10, "
        "so put your magnifier on the only blue clue."
    ),
    N_(
        "Well found. Now my entrance! I am never the culprit, but I may wear any colour, "
        "and I rob whoever points at me. Tap Blue: it looks so guilty."
    ),
    N_(
        "You know that the blue is only me. Yellow 2 and 6 are gone, so a yellow is 3 at best. "
        "Which clue hides the highest card? Tap it."
    ),
)

REFUSALS = {
    "phantom.keep_the_phantom": N_(
        "🎩 Not yet! Save me for the second crime. Tap A Yellow to play the Detective."
    ),
    "phantom.blue_is_highest": N_(
        "🎩 Yellow is 6 at most, and red 8. Blue goes up to 10, so try the blue clue."
    ),
    "phantom.bluff_in_blue": N_(
        "🎩 I could wear that, but who would point at me? The high cards are blue. Tap Blue."
    ),
    "phantom.red_is_highest": N_(
        "🎩 The blue is your own Phantom, and a yellow is 3 at best. That leaves the red clue."
    ),
}
MORAL = N_(
    "Read the colours, and bluff with the Phantom: that is the game. "
    "In a real match, some low cards clear a high one or take the blame. "
    "The 📋 Summary card lists them."
)


@screens.add("phantom.first_case")
def opening(scene: Scene) -> Screen:
    introduction = narrator.says(Line(_INTRODUCTION), scene.labels)
    return Screen(blocks(scene.heading(_("🔰 Your first case")), introduction))


def on_hand(view: View) -> Markup:
    done = 2 * len(view.crimes) + (view.stage is Stage.GUESS)
    title = _("👣 Step {step} of {steps}", step=done + 1, steps=len(_STEPS))
    return lines(bold(title), narrator.says(Line(_STEPS[done]), ()))
