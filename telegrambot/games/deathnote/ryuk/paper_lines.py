"""What Ryuk says at the foot of the daily paper. It suits any day, whatever has happened."""

from telegrambot.text import N_

PAPER = (
    N_("I only read it for the obituaries."),
    N_("Subscriptions are one apple a day. You are all in arrears."),
    N_("Every quote is accurate. Whether any is true is not my department."),
    N_("Kira reads this paper too, you know. Probably over a snack."),
    N_("A whole day to think it over, and you'll still decide in the last minute."),
    N_("I can guess tomorrow's headline. No, you can't have it."),
    N_("Today's weather: suspicious, with a chance of heart attacks."),
    N_("Somebody here went about their day as if nothing had happened. I admire that."),
    N_("The name that you want is left out for lack of space."),
    N_("Send corrections to the Shinigami realm. Nobody there opens the post."),
    N_("I did the crossword. Four letters, begins with K."),
    N_("Read it twice. Liars count on you skimming."),
)
