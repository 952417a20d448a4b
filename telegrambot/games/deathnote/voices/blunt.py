"""Few words and no manners. In Korean, clipped 반말."""

from telegrambot.games.deathnote.voices.phrasebook import Phrasebook
from telegrambot.text import N_

PHRASES = Phrasebook(
    greeting=(
        N_("Skip the hellos."),
        N_("Let's get this over with."),
        N_("Nobody talking? Fine."),
        N_("I'll say this once."),
    ),
    decline=(
        N_("None of your business."),
        N_("Next question."),
        N_("No. You first."),
    ),
    held=(
        N_("Yeah. So?"),
        N_("Had one. Get over it."),
    ),
    never_held=(
        N_("No."),
        N_("Plain paper. Every time."),
    ),
    character=(
        N_("{name}. Happy?"),
        N_("I'm {name}. Don't ask again."),
        N_("{name}. Believe it or don't."),
    ),
    suspect=(
        N_("Don't like the look of {name}."),
        N_("I'm watching you, {name}."),
        N_("{name} smells wrong."),
        N_("Who's shady? {name}, obviously."),
    ),
    accuse=(
        N_("It's {name}. Done."),
        N_("{name}. You're Kira. Admit it."),
        N_("Put the pen down, {name}."),
        N_("Why are we still talking? It's {name}."),
        N_("Bad acting, {name}."),
    ),
    vouch=(
        N_("Not {name}. Move on."),
        N_("Leave {name} alone."),
        N_("{name}'s clean."),
        N_("Don't waste time on {name}."),
    ),
    confine=(
        N_("Lock {name} up."),
        N_("{name}. Cell. Now."),
        N_("My vote's {name}. Keep up."),
        N_("Confine {name} and see who dies."),
        N_("Less talk. Vote {name}."),
    ),
    deny=(
        N_("Wrong."),
        N_("Prove it, {name}."),
        N_("Me? That's your best idea?"),
        N_("You're wasting a turn, {name}."),
        N_("If I were Kira, you'd be gone by now."),
        N_("Point that finger somewhere else."),
    ),
    thank=(
        N_("Finally, somebody with eyes."),
        N_("Didn't ask, {name}. But fine."),
    ),
    because=(
        N_("Look, {fact}."),
        N_("Simple: {fact}."),
        N_("Wake up: {fact}."),
    ),
    besides=(
        N_("Also, {fact}."),
        N_("You forget that {fact}."),
    ),
    hunch=(
        N_("Gut feeling."),
        N_("Don't ask why."),
    ),
)
