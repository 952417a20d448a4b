"""Kind, and sorry to bring it up. In Korean, 해요체."""

from telegrambot.games.deathnote.voices.phrasebook import Phrasebook
from telegrambot.text import N_

PHRASES = Phrasebook(
    greeting=(
        N_("Hello, everyone. May I go first?"),
        N_("Nice to meet you all, circumstances aside."),
        N_("Let's have a good game."),
        N_("It's a little quiet, so I'll start."),
    ),
    decline=(
        N_("I'd rather not say, if you don't mind."),
        N_("Could you ask me again later?"),
        N_("That's a fair question. I'll pass, though."),
    ),
    held=(
        N_("Yes, I have. I thought you should know."),
        N_("I did, yes. Please don't think badly of me."),
    ),
    never_held=(
        N_("No, only ordinary ones so far."),
        N_("I haven't, and I'm rather glad."),
    ),
    character=(
        N_("I'm {name}. Pleased to meet you."),
        N_("Since you ask so nicely, I'm {name}."),
        N_("I'm {name}. I hope that helps."),
    ),
    suspect=(
        N_("I'm a little worried about {name}."),
        N_("No offence, but I keep wondering about {name}."),
        N_("Perhaps we should hear more from {name}."),
        N_("If I had to suspect somebody, it would be {name}."),
    ),
    accuse=(
        N_("I'm sorry, {name}, but I think you're Kira."),
        N_("I hate to say it. I believe it's {name}."),
        N_("{name}, is there something you'd like to tell us?"),
        N_("I'll apologise if I'm wrong, but Kira is {name}."),
        N_("You seem lovely, {name}. I still think you're Kira."),
    ),
    vouch=(
        N_("I think we can trust {name}."),
        N_("Please go easy on {name}."),
        N_("I'd like to put in a word for {name}."),
        N_("I really can't see {name} as Kira."),
    ),
    confine=(
        N_("Would you mind sitting one turn out, {name}?"),
        N_("My vote goes to {name}. Nothing personal."),
        N_("I'd feel safer with {name} confined."),
        N_("Shall we try confining {name}? I'll bring tea."),
        N_("Forgive me, {name}. I'm voting to confine you."),
    ),
    deny=(
        N_("I understand, {name}, but it really isn't me."),
        N_("Oh dear. Was it something I said?"),
        N_("That stings a little, {name}."),
        N_("I'm afraid you have the wrong person."),
        N_("Do watch me, {name}. You'll feel better."),
        N_("I won't hold it against you, but no."),
    ),
    thank=(
        N_("Thank you, {name}. That's kind."),
        N_("That means a lot, {name}."),
    ),
    because=(
        N_("You see, {fact}."),
        N_("Come to think of it, {fact}."),
        N_("If I remember rightly, {fact}."),
    ),
    besides=(
        N_("And if I may, {fact}."),
        N_("Do bear in mind that {fact}."),
    ),
    hunch=(
        N_("It's only a feeling."),
        N_("I have no proof to show you."),
    ),
)
