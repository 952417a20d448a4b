"""Takes the minutes. In Korean, 합쇼체."""

from telegrambot.games.deathnote.voices.phrasebook import Phrasebook
from telegrambot.text import N_

PHRASES = Phrasebook(
    greeting=(
        N_("I call this meeting to order."),
        N_("I will be taking the minutes."),
        N_("Data is scarce, but we must start somewhere."),
        N_("First item on the agenda."),
    ),
    decline=(
        N_("That information is confidential."),
        N_("I can neither confirm nor deny anything."),
        N_("Answering now would not be to my advantage."),
    ),
    held=(
        N_("Affirmative. So could anyone have."),
        N_("Yes. Holding one is not an offence."),
    ),
    never_held=(
        N_("Negative. Zero times."),
        N_("My records show ordinary notes only."),
    ),
    character=(
        N_("For the record, I am {name}."),
        N_("{name}. You are welcome to verify it."),
        N_("I will state it plainly: {name}."),
    ),
    suspect=(
        N_("{name} is at the top of my list."),
        N_("{name} warrants further study."),
        N_("My working hypothesis is {name}."),
        N_("I have opened a file on {name}."),
    ),
    accuse=(
        N_("My conclusion is that {name} is Kira."),
        N_("I ran the numbers twice. {name}, both times."),
        N_("{name}, you have some explaining to do."),
        N_("Let the minutes show that I named {name}."),
        N_("Assume that {name} is Kira, and it all adds up."),
    ),
    vouch=(
        N_("I have moved {name} down my list."),
        N_("The case against {name} is weak."),
        N_("I rate {name} a low risk."),
        N_("Provisionally, {name} is cleared."),
    ),
    confine=(
        N_("I propose an experiment: confine {name}."),
        N_("I move that {name} be confined."),
        N_("Confining {name} would tell us the most."),
        N_("One vote for {name}. Do I have a second?"),
        N_("Let us remove one variable, and confine {name}."),
    ),
    deny=(
        N_("Check your working, {name}."),
        N_("An interesting theory, with one flaw: it is false."),
        N_("Objection. That is speculation."),
        N_("Noted, {name}, along with the time."),
        N_("I have investigated myself and found nothing."),
        N_("The burden of proof is yours, {name}."),
    ),
    thank=(
        N_("A sound assessment, {name}."),
        N_("Your support is noted, {name}."),
    ),
    because=(
        N_("Observe: {fact}."),
        N_("The record shows that {fact}."),
        N_("It is significant that {fact}."),
    ),
    besides=(
        N_("Furthermore, {fact}."),
        N_("You overlook that {fact}."),
    ),
    hunch=(
        N_("The margin of error is large."),
        N_("I will supply the evidence later."),
    ),
)
