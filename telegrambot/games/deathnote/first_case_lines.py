"""What Ryuk tells the learner at each step of the first case."""

from gamecore.ai.deathnote.first_case import KIRA, MELLO
from gamecore.rules.deathnote import View
from telegrambot.games.deathnote import ryuk
from telegrambot.text import N_, Markup, _, blocks, bold, lines
from telegrambot.ui import Scene
from telegrambot.ui.narration import Line

_INTRODUCTION = N_(
    "I was bored, so I dropped a notebook. Write a name in it, and that human dies. "
    "Kira picked it up, and Kira is one of the four at your table. "
    "You are L, the detective. Your job is to arrest Kira, and I'll show you how. "
    "My fee is one apple."
)
_QUESTION = N_(
    "Nobody knows who is who, so make them talk. "
    "Tap 🗣 Question, then “Who are you?”, then any name but yours."
)
_TRACE = N_(
    "Heh. {name} claims to be Mello, and Kira wants Mello dead. "
    "Tap {name} to trace: if they are killed this turn, you learn who did it."
)
_HAND_IN = N_(
    "Everyone writes in secret, and I collect all the notes at once. "
    "Tap ✅ Ready, and let's see who drops."
)
_SWITCH = N_(
    "{other} is dead, so your trace worked. Tap the hidden text to see who did it. "
    "Then tap 🔀 Other action, which turns your trace into an arrest."
)
_ARREST = N_(
    "Now tap {name}. Two notes can kill each turn, so a killer is not always Kira. "
    "This one is. I'd bet an apple on it."
)
_LAST = N_("Kira is writing a name too, and it may be yours. Arrests come first, so tap ✅ Ready.")

REFUSALS = {
    "deathnote.question_first": N_(
        "🍎 Writing already? You know nothing yet. Question somebody first, and hear them out."
    ),
    "deathnote.trace_mello": N_(
        "🍎 That gets you no evidence. A trace works only on whoever is killed, "
        "so tap the one who claimed to be Mello."
    ),
    "deathnote.switch_to_arrest": N_(
        "🍎 You have evidence, and Kira has a pen. Turn 🔀 Other action on, "
        "then tap the killer's name to arrest."
    ),
    "deathnote.arrest_the_writer": N_(
        "🍎 No evidence, no arrest. Even I know that. The hidden text names the killer."
    ),
}
MORAL = N_(
    "Question, trace, arrest: that is L's game. Kira had just written your name, by the way. "
    "In a real match you may be dealt any character, even Kira, and Ryuk gives no hints."
)


def at_the_opening(scene: Scene) -> Markup:
    return blocks(
        ryuk.says(Line(_INTRODUCTION), scene.labels),
        _step(scene, _("👣 Step 1 of 3: question"), Line(_QUESTION)),
    )


def on_note(scene: Scene, view: View, *, second: bool) -> Markup:
    assert view.me is not None
    written = view.me.pages[-1].note is not None
    if view.turn == 1:
        line = Line(_HAND_IN) if written else Line(_TRACE, (MELLO,))
        return _step(scene, _("👣 Step 2 of 3: trace"), line)
    line = Line(_LAST if written else _ARREST if second else _SWITCH, (KIRA, MELLO))
    return _step(scene, _("👣 Step 3 of 3: arrest"), line)


def _step(scene: Scene, title: Markup, line: Line) -> Markup:
    return lines(bold(title), ryuk.says(line, scene.labels))
