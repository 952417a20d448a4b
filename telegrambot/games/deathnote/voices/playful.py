"""Here for the fun. In Korean, the 반말 of a group chat."""

from telegrambot.games.deathnote.voices.phrasebook import Phrasebook
from telegrambot.text import N_

PHRASES = Phrasebook(
    greeting=(
        N_("Hi hi! Hands up if you're Kira!"),
        N_("Ooh, I love this bit."),
        N_("Who brought snacks? No one? Then let's gossip."),
        N_("Loser buys ice cream!"),
    ),
    decline=(
        N_("It's a seeecret."),
        N_("That answer is for subscribers only."),
        N_("Sorry, going through a tunnel!"),
    ),
    held=(
        N_("Yep! Lovely paper, too."),
        N_("I did! Scared yet?"),
    ),
    never_held=(
        N_("Nope. I never win anything."),
        N_("No, just doodling paper."),
    ),
    character=(
        N_("Ta-da! I'm {name}!"),
        N_("Drum roll, please… {name}!"),
        N_("The one and only {name}. Autographs later."),
    ),
    suspect=(
        N_("Ooh, {name} is looking shifty."),
        N_("My radar goes beep at {name}."),
        N_("{name}, what's that behind your back?"),
        N_("{name} has main-villain energy."),
    ),
    accuse=(
        N_("Spoiler: {name} is Kira."),
        N_("Found you, {name}!"),
        N_("I bet my dessert it's {name}."),
        N_("Go on, {name}, do the evil laugh."),
        N_("And the award for Best Kira goes to {name}!"),
    ),
    vouch=(
        N_("{name} is on my team. I just decided."),
        N_("{name}, Kira? With that face? Nah."),
        N_("{name} gets my gold star."),
        N_("I'm starting a {name} fan club."),
    ),
    confine=(
        N_("{name} wins a free night in the cell!"),
        N_("Time-out corner for {name}!"),
        N_("Let's put {name} in a box and see what happens."),
        N_("One vote for {name}, gift-wrapped."),
        N_("All aboard! Next stop, a cell for {name}!"),
    ),
    deny=(
        N_("Me? I can't even spell your name, {name}."),
        N_("Bzzt! Thanks for playing."),
        N_("Aw, {name}, you think I'm that clever?"),
        N_("Finally, some attention! Not me, though."),
        N_("I'm screenshotting this for your apology, {name}."),
        N_("My only crime is being adorable."),
    ),
    thank=(
        N_("{name}! Best friends forever!"),
        N_("Your cheque's in the post, {name}."),
    ),
    because=(
        N_("Fun fact: {fact}!"),
        N_("Sooo, {fact}."),
        N_("Guess what: {fact}."),
    ),
    besides=(
        N_("Plus, {fact}!"),
        N_("Just saying, {fact}."),
    ),
    hunch=(
        N_("Source: vibes."),
        N_("I did eeny, meeny, miny, moe."),
    ),
)
