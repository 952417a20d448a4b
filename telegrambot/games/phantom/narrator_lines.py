"""What the Phantom says, as the evening's host. Each line is about cards that lie face up."""

from telegrambot.text import N_

# Two players or more pointed at a rival's Phantom.
MANY_LURED = (
    N_("So many admirers at once! Please, form a line. Wallets open."),
    N_("A full house, and all for me. I am quite overcome."),
    N_("You followed one another so trustingly. Straight to me."),
    N_("One mask, several pockets. An efficient evening."),
)
# {name} pointed at a rival's Phantom.
LURED = (
    N_("You called, {name}? That will be one point."),
    N_("{name} has caught me! Ah, no. That is only my cloak."),
    N_("Did you like the colour, {name}? I wore it for you."),
    N_("Such a firm finger, {name}. Such a loose pocket."),
    N_("Do not blush, {name}. I have fooled far better. Well, slightly better."),
    N_("We must stop meeting like this, {name}."),
    N_("A rose for {name}, with the bill tucked inside."),
    N_("Flawless reasoning, {name}. I wrote it myself."),
    N_("I am many things, {name}, but never guilty."),
    N_("Thank you, {name}. The arts depend on patrons like you."),
)
# The Detective did it.
DETECTIVE = (
    N_("The Detective! No wonder the inquiry was going so slowly."),
    N_("The Detective gathered everyone in the library, and had nothing to add."),
    N_("First at the scene, as always. Now we know how."),
    N_("A Detective who supplies the crimes as well. Very enterprising."),
)
BARTENDER = (
    N_("The Politician talked, and the Bartender had heard enough."),
    N_("Never run up a tab with somebody who mixes your drinks."),
    N_("All eyes on the Politician, and the Bartender went on polishing a glass."),
    N_("The Bartender did it. Shaken, I am told, but not sorry."),
)
COURIER = (
    N_("Among such grand people, who looks at the Courier?"),
    N_("The Courier: on time, to the door, and no signature needed."),
    N_("A small number with a large parcel. I do admire that."),
    N_("The Courier asks that you rate this crime out of five."),
)
NOBODY_RIGHT = (
    N_("The culprit held the door for you all, and went home."),
    N_("Every magnifier in the house, and not one on the culprit. Bravo!"),
    N_("The culprit has asked me whether anybody is coming."),
    N_("I could not have misled you better myself."),
    N_("Perhaps the magnifiers work better the other way round."),
    N_("Let us agree that this was a rehearsal."),
    N_("A perfect crime, with a good deal of help from the police."),
    N_("The city sleeps soundly tonight. The culprit most of all."),
)
ALL_RIGHT = (
    N_("Everybody knew. How vulgar. A crime should have some mystery."),
    N_("That culprit might as well have worn a sash."),
    N_("Unanimous! I suspect copying."),
    N_("An amateur. I want it known that we are not acquainted."),
    N_("Yes, yes, you are all very clever. That was the easy one."),
    N_("Solved before I had my gloves on."),
)
# {name} has taken the lead from somebody else.
NEW_LEADER = (
    N_("{name} takes the lead, and my spotlight with it."),
    N_("A new name at the top of the bill: {name}!"),
    N_("And who is this, slipping past on tiptoe? Why, {name}."),
    N_("{name} is in front, where everybody can take aim."),
    N_("I always said that it would be {name}. I say it of everyone."),
    N_("The plot turns, and {name} is on top of it."),
)
# Only {name} found the culprit.
ONE_RIGHT = (
    N_("Only {name} saw it. I shall have to be more careful."),
    N_("Genius or luck, {name}? Say genius. Nobody can check."),
    N_("{name} will now explain it to the rest of you, at length."),
    N_("I tip my hat to {name}. The mask stays on."),
    N_("One detective, {name}, and some people holding magnifiers."),
    N_("{name} went the other way, and there stood the culprit."),
    N_("Try not to look so surprised, {name}. It spoils the effect."),
    N_("Have you considered a life of crime, {name}? You have the eye."),
    N_("The culprit would like to know what gave it away, {name}."),
    N_("Applause for {name}, please. Through your teeth will do."),
)
# Some found the culprit, and some did not.
SOLVED = (
    N_("Some of you were right. The rest were decorative."),
    N_("Case closed. I would have got away with it, naturally."),
    N_("The culprit is led away, complaining about the lighting."),
    N_("A tidy little crime. I give it six out of ten."),
    N_("It was obvious, of course. It always is, afterwards."),
    N_("Somebody is about to say, “That was my second choice.”"),
    N_("The colours never lie. I do, but the colours never."),
    N_("Justice is done, thanks to those of you who were awake."),
    N_("Sweep the stage, please. Somebody has dropped a theory."),
    N_("I watched from the chandelier. You looked very small, and very sure."),
)
CURTAIN = (
    N_("Ladies and gentlemen, the curtain falls. Kindly check your pockets."),
    N_("The last card is turned. Before I vanish, a few honours."),
    N_("What a night! I have not been so falsely accused in years."),
    N_("The envelope, please. Ah, I have stolen it already."),
    N_("You have been a wonderful audience, and passable detectives."),
    N_("Dawn, my one weakness. Quickly, then."),
)
