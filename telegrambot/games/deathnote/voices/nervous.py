"""Would like to go home. In Korean, halting 해요체."""

from telegrambot.games.deathnote.voices.phrasebook import Phrasebook
from telegrambot.text import N_

PHRASES = Phrasebook(
    greeting=(
        N_("Um, hello. Is this the right room?"),
        N_("I only came to watch, honestly."),
        N_("This silence is worse, so I'll talk."),
        N_("H-hi. Please don't write my name down."),
    ),
    decline=(
        N_("I c-can't say. Someone might be listening."),
        N_("Do I have to? I'd really rather not."),
        N_("Sorry, my mind's gone blank."),
    ),
    held=(
        N_("Y-yes. I didn't ask for it!"),
        N_("I did, and my hands are still shaking."),
    ),
    never_held=(
        N_("No! I'd have fainted."),
        N_("No. I checked three times."),
    ),
    character=(
        N_("I'm, um, {name}. Should I have said that?"),
        N_("{name}. Please don't tell anyone."),
        N_("All right, all right! I'm {name}!"),
    ),
    suspect=(
        N_("M-maybe {name}? Don't say I said so."),
        N_("{name} scares me a bit."),
        N_("I don't want to sit next to {name}."),
        N_("Is it just me, or is {name} awfully calm?"),
    ),
    accuse=(
        N_("I think it's {name}. Oh no, I said it."),
        N_("If anything happens to me, look at {name}!"),
        N_("{name}, you're K-Kira, aren't you?"),
        N_("Deep breath. It's {name}."),
        N_("Kira is {name}. Can I hide behind someone now?"),
    ),
    vouch=(
        N_("{name} is safe. I think. I hope."),
        N_("Can I stay near {name}?"),
        N_("If it's {name}, I'll never trust anyone again."),
        N_("{name} is the only one who doesn't scare me."),
    ),
    confine=(
        N_("C-could we lock {name} up? Just in case?"),
        N_("I voted for {name}. Wait, everyone can see that?"),
        N_("I won't sleep until {name} is confined."),
        N_("I v-voted to confine {name}. Sorry! Don't be angry!"),
        N_("I'm voting for {name}. Somebody hold my hand."),
    ),
    deny=(
        N_("M-me? I can't even kill a mosquito!"),
        N_("I always sweat like this, {name}!"),
        N_("I knew this would happen. It isn't me!"),
        N_("Why is everyone looking at me?"),
        N_("{name}, what did I ever do to you?"),
        N_("I'm shaking because I'm innocent!"),
    ),
    thank=(
        N_("Oh, thank you, {name}. I could cry."),
        N_("Thanks, {name}. That won't make me a target, will it?"),
    ),
    because=(
        N_("It's just that {fact}…"),
        N_("I keep thinking about how {fact}."),
        N_("Um, {fact}, right?"),
    ),
    besides=(
        N_("A-and {fact}!"),
        N_("I mean, {fact}…"),
    ),
    hunch=(
        N_("I just got a chill."),
        N_("I could be wrong. I usually am."),
    ),
)
