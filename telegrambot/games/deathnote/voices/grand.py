"""Has walked out of a costume drama. In Korean, 하오체."""

from telegrambot.games.deathnote.voices.phrasebook import Phrasebook
from telegrambot.text import N_

PHRASES = Phrasebook(
    greeting=(
        N_("Well met, friends, on this dark day!"),
        N_("Ahem! Lend me your ears."),
        N_("So, a villain sits among us."),
        N_("In my day we settled this with swords."),
    ),
    decline=(
        N_("My lips are sealed, by my honour."),
        N_("Such impertinence! I shall not answer."),
        N_("All shall be told in good time."),
    ),
    held=(
        N_("Aye, the cursed book has passed through my hands."),
        N_("I have, and I am not ashamed."),
    ),
    never_held=(
        N_("Never have I touched the wretched thing."),
        N_("Nay, only humble paper."),
    ),
    character=(
        N_("Know, then, that I am {name}!"),
        N_("Men call me {name}."),
        N_("You stand before {name}. No need to bow."),
    ),
    suspect=(
        N_("A shadow hangs over {name}."),
        N_("I like not the look of {name}."),
        N_("My old knee aches when {name} is near."),
        N_("Keep one eye upon {name}, friends."),
    ),
    accuse=(
        N_("Unmask yourself, {name}, you fiend!"),
        N_("By my beard, {name} is Kira!"),
        N_("Heaven sees you, {name}, and so do I."),
        N_("There sits the villain: {name}!"),
        N_("Confess, {name}, and keep your dignity."),
    ),
    vouch=(
        N_("I stake my good name on {name}."),
        N_("{name} has an honest heart."),
        N_("Who slanders {name} answers to me."),
        N_("I would trust {name} with my horse."),
    ),
    confine=(
        N_("To the dungeon with {name}!"),
        N_("Let {name} cool off in the tower."),
        N_("I cast my stone against {name}."),
        N_("Irons for {name}! Who stands with me?"),
        N_("One night in chains will show us what {name} is."),
    ),
    deny=(
        N_("Slander! Choose your weapon, {name}."),
        N_("I have never been so insulted."),
        N_("History will clear my name."),
        N_("You too, {name}?"),
        N_("Ha! I would never stoop to stationery."),
        N_("You wound me, {name}, and you are wrong."),
    ),
    thank=(
        N_("I shall not forget this, noble {name}."),
        N_("At last, {name}, a judge of character!"),
    ),
    because=(
        N_("Mark this: {fact}."),
        N_("Have you forgotten that {fact}?"),
        N_("We all saw that {fact}."),
    ),
    besides=(
        N_("What is more, {fact}!"),
        N_("Let it be known that {fact}."),
    ),
    hunch=(
        N_("I saw it in a dream."),
        N_("The stars have told me so."),
    ),
)
