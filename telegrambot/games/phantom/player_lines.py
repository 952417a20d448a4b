"""What a computer player may say of a solved crime, in each manner."""

from gamecore.names import Manner
from telegrambot.text import N_
from telegrambot.ui.narration import Lines

ONLY_ONE_RIGHT: dict[Manner, Lines] = {
    Manner.POLITE: (
        N_("Oh, was I the only one? Lucky me."),
        N_("A lucky guess, I'm sure."),
    ),
    Manner.BLUNT: (
        N_("Easy."),
        N_("Were the rest of you even looking?"),
    ),
    Manner.NERVOUS: (
        N_("I was right? Is that allowed?"),
        N_("I had my eyes shut, honestly."),
    ),
    Manner.PLAYFUL: (
        N_("Just me? Applause, please!"),
        N_("Call me the great detective!"),
    ),
    Manner.PRECISE: (
        N_("Exactly as calculated."),
        N_("It was a matter of elimination."),
    ),
    Manner.GRAND: (
        N_("These old eyes miss nothing."),
        N_("Justice is served, and by me alone!"),
    ),
}
LURED: dict[Manner, Lines] = {
    Manner.POLITE: (
        N_("Well played. I believed every bit of it."),
        N_("I fell for that, didn't I?"),
    ),
    Manner.BLUNT: (
        N_("Cheap trick."),
        N_("That won't work twice."),
    ),
    Manner.NERVOUS: (
        N_("I knew it was a trap, and I still went."),
        N_("I can't trust anyone any more."),
    ),
    Manner.PLAYFUL: (
        N_("Hook, line and sinker!"),
        N_("I meant to do that. For the drama."),
    ),
    Manner.PRECISE: (
        N_("I must revise my model."),
        N_("That was within the margin of error."),
    ),
    Manner.GRAND: (
        N_("Treachery! Foul treachery!"),
        N_("Undone by a conjuror's trick!"),
    ),
}
TOOK_THE_LEAD: dict[Manner, Lines] = {
    Manner.POLITE: (
        N_("Excuse me, just passing through."),
        N_("I'm sure this lead won't last."),
    ),
    Manner.BLUNT: (
        N_("Out of my way."),
        N_("First. As it should be."),
    ),
    Manner.NERVOUS: (
        N_("Oh no. Now everyone will come after me."),
        N_("It's awfully high up here."),
    ),
    Manner.PLAYFUL: (
        N_("Beep beep, coming through!"),
        N_("What a view from up here!"),
    ),
    Manner.PRECISE: (
        N_("Please update the standings."),
        N_("I am on schedule."),
    ),
    Manner.GRAND: (
        N_("The throne is mine at last."),
        N_("Make way, make way!"),
    ),
}
