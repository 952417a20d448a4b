"""What Ryuk says before the first turn and after the last."""

from telegrambot.text import N_

GREETINGS = (
    N_("Ryuk. I take no sides, and I take payment in apples."),
    N_("What a nice group of friends. Let's see how long that lasts."),
    N_("I dropped them by accident. Twice. Into this very chat."),
    N_("One of you has just read a card and is trying to look normal. Keep trying."),
    N_("Pretend I'm not here. The crunching is only me."),
    N_("I was bored, you were online. That's all the fate there is."),
    N_("Say something nice to each other now, while it can still be believed."),
    N_("No refunds, no hints, and no feeding the Shinigami. I made the last one up."),
    N_("I have a good seat and a full bag of apples. Don't let me down."),
    N_("You're about to learn which of your friends lies well. It's never the one you think."),
)
UNMASKING = (
    N_("Pens down. I've been keeping this in for so long."),
    N_("That's the end. Now for my favourite part: your faces."),
    N_("Nobody leave. I want you all to see who you trusted."),
    N_("Let me just finish this apple. Mm. Nearly. Right."),
    N_("Last chance to say you knew all along."),
    N_("I'll do this slowly, because I can."),
    N_("Masks off, one at a time. No pushing."),
    N_("Before I go on, move anything that can be thrown."),
    N_("Some of you owe each other an apology. Let's find out which."),
    N_("I'd ask for a drum roll, but your pulses will do."),
)
# {name} was Kira, here and in the three that follow.
KIRA_ARRESTED = (
    N_("A whole new world, {name}, and it measures two metres by three."),
    N_("Don't look at me, {name}. I said I'd watch, and I watched."),
    N_("The ruler of life and death, undone by somebody who paid attention. Bad luck, {name}."),
    N_("You can stop making that innocent face now, {name}. It must ache."),
    N_("I'll visit, {name}. No, I won't."),
    N_("One name too many, {name}. It's always one too many."),
    N_("I'll have that note back, {name}. You'll get a receipt."),
    N_("Chin up, {name}. They need one from the front and one from the side."),
)
KIRA_KILLED = (
    N_("So that's what it feels like, {name}. Any notes?"),
    N_("I did mention that the notes work on anybody, {name}."),
    N_("No trial, no speech. {name} had such a good one ready, too."),
    N_("Live by the pen, {name}. You know the rest."),
    N_("All that worry about handcuffs, {name}, and it was stationery."),
    N_("Turns out {name} had a name as well. An oversight."),
)
KIRA_WINS = (
    N_("It was {name}. Yes, that {name}. The one you lend things to."),
    N_("Well played, {name}. If you ever want a job, we have openings."),
    N_("Take a bow, {name}. The detectives would clap, but they're indisposed."),
    N_("Scroll up and read what {name} said. It's much funnier now."),
    N_("The world is yours, {name}. I only want the orchards."),
    N_("Nobody will believe a word from {name} again. Worth it, I think."),
    N_("I'm a god of death, and {name} makes me a little nervous."),
    N_("All hail {name}, who is buying the next round."),
)
TURN_LIMIT = (
    N_("All those turns, and {name} was sitting right there."),
    N_("Not caught, {name}, and not finished either. I call that a hobby."),
    N_("{name} walks free, and I have missed the last train."),
    N_("The case goes cold. {name} would like to thank you all."),
)
FAREWELLS = (
    N_("Well, that passed the time. I have plenty more to pass, if you do."),
    N_("I'm out of apples. Bring more, and we go again."),
    N_("The dead may get up now. Mind the furniture."),
    N_("No hard feelings. Keep them for the next match."),
    N_("I'm going home. Unless I happen to drop something."),
    N_("Revenge is one button away. I'm only mentioning it."),
    N_("And you call each other friends. Do invite me to the next one."),
    N_("There are plenty of pages left."),
    N_("Whoever lost buys the apples."),
    N_("Wait till I tell them back home. They won't believe how you lied."),
)
