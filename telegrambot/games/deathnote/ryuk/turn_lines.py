"""What Ryuk says after a collection. No line may hint at anything that the group cannot see."""

from telegrambot.text import N_

# A house rule kept both Death Notes from killing.
FORBIDDEN = (
    N_("The ink needs a turn to warm up. Use it to get a good look at each other."),
    N_("That one was on the house. From here on, the notes work."),
    N_("Rules are rules, even mine. Now the caps come off the pens."),
    N_("Everybody alive, as agreed. Take a group photo while you all fit in it."),
    N_("So much for the introductions. I hope you caught everyone's spelling."),
    N_("The rehearsal went well. Places, everyone."),
    N_("I gave you one safe turn, and I keep my word. I never promised two."),
    N_("The free trial has ended. It renews by itself."),
    N_("That was the appetiser. I've tucked in my napkin."),
    N_("No killing allowed, and none done. Remember how nice this felt."),
)
# {name} arrested {other}, who is not Kira.
WRONG_ARREST = (
    N_("Lovely arrest, {name}. Firm grip, clear voice, wrong person."),
    N_("{other} is not Kira, and now everybody knows who {name} is. Two gifts in one box."),
    N_("I'd start on that letter of apology to {other}, {name}. Don't sign it."),
    N_("{name} had evidence, a theory and handcuffs. The handcuffs worked."),
    N_("Somebody is trying very hard not to laugh at {name}. I'm not trying."),
    N_("You might as well wear a name tag now, {name}."),
    N_("{other} would like a word with {name}. Visiting hours are two to four."),
    N_("Such confidence, {name}. I nearly believed it myself, and I know the answer."),
)
# {name} and {other} were killed.
DOUBLE_DEATH = (
    N_("{name} and {other} at once. Slow down, I'm still chewing."),
    N_("Both notes in one turn. I've never seen such a work ethic."),
    N_("At least {name} and {other} can share a taxi."),
    N_("Two at a time. I should have brought a second apple."),
    N_("Two pens, two names, and not one of you looks guilty. Bravo."),
    N_("{name}, meet {other}. You have a lot in common as of now."),
    N_("Two empty chairs. Good, I can put my feet up."),
    N_("Double the paperwork. Does anybody ever think of the Shinigami?"),
    N_("I looked away for one bite, and missed {name} and {other} both."),
    N_("At this rate I'll be home for dinner."),
)
# {name} had accused others more than anybody.
ACCUSER_DIED = (
    N_("{name} did the most pointing, and look. Too close, or is that what you're meant to think?"),
    N_("It's much quieter without {name}. I wonder who likes it that way."),
    N_("Now everybody scrolls up to see who {name} accused. Go on, I'll wait."),
    N_("{name} had so many theories. Somebody has written a very short review."),
    N_("Learn from {name}: a loud voice makes a name easy to remember."),
    N_("That's one way to win an argument with {name}."),
    N_("The post of chief accuser is open, now that {name} has left it. No takers?"),
    N_("I'll miss {name}. Who is going to start the fights now?"),
)
# {name} was the most accused of the turn, and the match goes on.
SUSPECT_DIED = (
    N_("You were all so sure about {name}. And yet here we still are."),
    N_("{name} has been cleared of being Kira, by the most thorough method there is."),
    N_("There goes your favourite suspect. Anybody care to apologise to {name}?"),
    N_("First accused, then killed. {name} has had better days."),
    N_("So it wasn't {name}. I love the sound of a theory collapsing."),
    N_("Back to the beginning, detectives. {name} has an excellent alibi now."),
)
# {name} had claimed to be L or Near.
CLAIMANT_DIED = (
    N_("{name} claimed to be a detective. True or not, somebody was listening."),
    N_("Calling yourself a detective, in this company. Bold, {name}. Brief, but bold."),
    N_("Was {name} really a detective? The answer is in my pocket, under the apple."),
    N_("If {name} was lying about being a detective, that was an expensive joke."),
    N_("The moment {name} claimed to be a detective, I ordered the lilies."),
)
# {name} had been exposed by a wrong arrest.
EXPOSED_DIED = (
    N_("{name} was standing in a spotlight. It does make aiming easier."),
    N_("Nobody is surprised about {name}. Not even {name}."),
    N_("The bill for that arrest has arrived, {name}."),
    N_("One detective fewer. {name} leaves behind a pair of slightly used handcuffs."),
)
LAST_THREE = (
    N_("Three left. Each of you is looking at two liars."),
    N_("Three chairs, two Death Notes. I do like the arithmetic."),
    N_("Just the three of you. How cosy. Nobody blink."),
    N_("Down to three. I've stopped chewing, and I never stop chewing."),
    N_("Three left, and one is Kira. Even guessing is starting to look like a method."),
    N_("The last three. The dead have taken the good seats, and are placing bets."),
)
# {name} and {other} both claim to be L.
TWO_LS = (
    N_("{name} is L, and {other} is L too. I only remember dealing one."),
    N_("Two Ls. One more and it's a shirt size."),
    N_("{name} and {other} both claim to be L. Settle it with a cake-eating contest."),
    N_("At least one of {name} and {other} is lying. I'm hoping for both."),
    N_("So many Ls, and so few arrests."),
    N_("Will the real L please stay seated? Standing up is bad for the health."),
)
# {name} was confined, and somebody was killed.
KILLED_DESPITE_CONFINEMENT = (
    N_("{name} was locked up, and somebody died anyway. Mind you, there are two notes."),
    N_("Well, that one wasn't {name}. I promise nothing about the others."),
    N_("{name} would like to say “I told you so”, through the bars."),
    N_("A fine lock, a fine door, and a killer on this side of it. Comfortable, {name}?"),
    N_("You all watched {name} so closely. Who was watching the rest of you?"),
    N_("A turn in the cell, and {name} comes out with an alibi. Meals included."),
    N_("Somebody wrote a name while {name} sat in the cell. A foe, or a very good friend?"),
    N_("Out you come, {name}. You missed a death."),
    N_("{name} is out of the cell, and would like that vote read out again. Slowly."),
    N_("You locked up {name} and slept like babies, didn't you?"),
    N_("Try not to look so happy about it, {name}. Somebody has died."),
    N_("The good news is for {name}. The bad news is just above."),
    N_("One turn's alibi, {name}. Don't have it framed just yet."),
    N_("So the lock works, and so does somebody's pen. Sorry for the trouble, {name}."),
    N_("Wrong cell, or one cell too few? {name} has an opinion."),
    N_("I sat with {name} the whole turn. Dull company, clean hands."),
    N_("{name} is asking who pays the compensation. Not me."),
    N_("Does that clear {name}? Argue about it. I'll peel another apple."),
    N_("All that voting, and the pen never even noticed. Welcome back, {name}."),
    N_("{name} heard it through the wall, and is being very quiet and very smug."),
)
# {name} was confined, and nobody was killed.
QUIET_IN_CONFINEMENT = (
    N_("Lock up {name}, and nobody dies. Proof, or a very tidy frame?"),
    N_("This looks bad for {name}. Of course, it would be easy to make it look bad."),
    N_("{name} goes in, the killing stops. I'm only saying what you're all thinking."),
    N_("If I were Kira and {name} were not, I'd have taken this turn off too."),
    N_("Not one death. I hope {name} has a speech ready."),
    N_("{name} has never wanted a funeral so badly."),
    N_("{name} is locked up, and nobody dies. Coincidences do happen. I saw one once."),
    N_("A peaceful turn, and everybody is staring at {name}. Smile."),
    N_("One quiet turn, and you have already convicted {name}. Humans save so much on courts."),
    N_("The cell worked, or somebody wants you to think so. Sleep well, {name}."),
    N_("Welcome back, {name}. It was lovely and peaceful without you."),
    N_("Framing {name} would cost Kira one turn of doing nothing. I do that for free."),
    N_("Go on, {name}, say it: “That proves nothing.” They all say it."),
    N_("I carry an umbrella, and it never rains. Tell them that one, {name}."),
    N_("{name} in the cell, and no funeral. I can hear you all doing the sum."),
    N_("You can come out now, {name}. You may wish you hadn't."),
    N_("Guilty, or just terribly unlucky? It's the same face, {name}."),
    N_("Either you got it right, or somebody is having fun at {name}'s expense."),
    N_("Such a quiet turn, with {name} in the cell. Shall I keep the room ready?"),
    N_("Do you know a good lawyer, {name}? No reason."),
)
# {name} is confined for the next turn.
CONFINED = (
    N_("In you go, {name}. The bed is hard, but it beats the company out here."),
    N_("The people have spoken, {name}. I never said they'd thought."),
    N_("Congratulations, {name}. You have won a vote."),
    N_("I'll bring you an apple, {name}. Well, a core."),
    N_("One turn in the cell for {name}. Now we watch what doesn't happen."),
    N_("Belt, shoelaces and pen, please, {name}. Mostly the pen."),
    N_("Look at it this way, {name}: a room of your own, and no rent."),
    N_("You finally agree on something, and it is {name}."),
    N_("Try to look innocent, {name}. No, that's worse."),
    N_("Sixty cameras, all on {name}. Wave."),
    N_("So this is what friends are for, {name}."),
    N_("{name} gets a turn off from everything fatal. I call that a holiday."),
)
LAST_TURN_NEXT = (
    N_("One more turn, and I go home. If you have a plan, this would be the time."),
    N_("Last orders, humans. The kitchen is closing."),
    N_("I'm on my last apple, and you're on your last turn."),
)
# {name} was the first to be killed.
FIRST_DEATH = (
    N_("There, it works. Thank you for testing it, {name}."),
    N_("Somebody has to be first, {name}. It just didn't have to be you."),
    N_("Of all these names, {name} came to mind first. That's a kind of popularity."),
    N_("And we are off. {name} a little further than the rest."),
    N_("What did you do, {name}? Is this about money?"),
    N_("First place, {name}. Your family will be so proud."),
    N_("Now you're all sitting up straight. It only took {name}."),
    N_("The first page is always the hardest. Sorry, {name}."),
    N_("Watch who mourns {name} the loudest. It tells you nothing, but it's fun."),
    N_("{name} came here to relax with friends. Well, {name} is relaxed."),
)
# {name} was killed after two quiet turns or more.
SILENCE_BROKEN = (
    N_("Oh, good. I thought the pens had dried up."),
    N_("Just when {name} had started to feel safe."),
    N_("Hm? What? I was asleep. Oh, {name}."),
    N_("The holidays are over, I see."),
    N_("All that time to think, and the answer was {name}."),
    N_("Peace was nice, wasn't it? I hated it."),
    N_("Back after a short break, with {name} as our guest."),
    N_("I had my coat on. Fine, I'll stay."),
)
# The third turn in a row in which nobody went out.
THIRD_QUIET = (
    N_("Three turns and nothing. I left a world of dust and dice for this?"),
    N_("That's three. The notes are not for keeping a diary, you know."),
    N_("Three quiet turns. Is this a murder case or a book club?"),
    N_("Three turns without an accident. I'll have a plaque made."),
    N_("For the third time: the pointed end of the pen goes on the paper."),
    N_("Three turns of nothing. My apple has gone brown."),
    N_("Three in a row. Either somebody is very patient, or somebody is very good."),
    N_("I've counted the ceiling tiles three times now. There are 212."),
    N_("Three quiet turns. I'm starting to worry you like each other."),
    N_("If this goes on, I'm asking for my notes back."),
)
# {name} was killed, and nothing more remarkable happened.
DEATH = (
    N_("Such neat handwriting, too."),
    N_("Don't look at me. I only hand out the notes."),
    N_("Everybody looks so shocked. At least one of you has practised."),
    N_("Goodbye, {name}. Were you going to finish that apple?"),
    N_("Why {name}? Think about it. Or just shout, that's good too."),
    N_("Spelled correctly at the first try. That's a true friend, {name}."),
    N_("One fewer to suspect. You could call it progress."),
    N_("{name} now knows what it's like to be me: watching, and not allowed to tell."),
    N_("I liked {name}. Not enough to say anything, but I did."),
    N_("A moment of silence for {name}. That will do. Next."),
    N_("Somebody is typing “oh no” with ink on their fingers."),
    N_("It's nothing personal, {name}. Unless it is."),
    N_("Move over, {name} is sitting with me now."),
    N_("You'll all still be friends afterwards. I've seen it happen twice."),
    N_("It's always the ones who have names."),
    N_("The table is getting roomier. Has anybody else noticed?"),
    N_("Whoever did that to {name} hasn't even stopped chatting. Or has. I'm not saying."),
    N_("I gave {name} another sixty years. Shows what I know."),
    N_("Crunch. Sorry, was this a sad moment?"),
    N_("Take it as a compliment, {name}. Nobody wastes ink on the harmless."),
)
# Nobody went out.
QUIET = (
    N_("How dull. Somebody pass me an apple."),
    N_("Mercy, or a plan? I know, but I'm not telling."),
    N_("Quiet doesn't mean nobody tried."),
    N_("No funeral this turn. My condolences to me."),
    N_("I read every note twice, in case I had missed something."),
    N_("You all look so innocent. It's putting me off my food."),
    N_("I flew a very long way for this."),
    N_("Go on, relax. It's funnier when you're relaxed."),
    N_("Count heads if you like. It's the same number, and one is still Kira's."),
    N_("No news. I could make some up, if that would help."),
    N_("Somebody here may be very pleased with that turn. Look around."),
    N_("I've seen more bloodshed at a bake sale."),
    N_("Red ones, if anybody is going to the shop. Not the green."),
    N_("This is the part they cut from the film."),
    N_("You call it peace. I call it loading."),
    N_("Talk among yourselves. Somebody always says too much."),
    N_("I yawned so wide that I swallowed the core."),
    N_("Still breathing, are you? What a waste of stationery."),
    N_("Is the quiet one suspicious, or the loud one? Yes."),
    N_("I know something you don't. It's all that keeps me going."),
    N_("Another turn of meaningful glances. Very artistic."),
    N_("I'd give you a hint, but you would only misunderstand it."),
    N_("Nobody died, and somehow you trust each other less. Wonderful."),
    N_("I told the other Shinigami this would be good. Don't embarrass me."),
    N_("Take your time. I'm immortal. You're the ones in a hurry."),
    N_("Today's forecast: calm, with a chance of names later."),
    N_("I've started naming the apples. This one is Gerald."),
    N_("If you're waiting for somebody else to move first, so are they."),
    N_("Was that strategy, or did somebody fall asleep?"),
    N_("Well done on surviving. It's not a skill, but well done."),
    N_("I've started a list of who looks shifty. It's just the list of players."),
    N_("I can hear all your hearts from here. It's like a drum shop."),
    N_("One star. Nothing happened, and there was no fruit."),
    N_("A whole turn, and the only thing killed was time."),
    N_("I peeled this apple in one piece. So somebody achieved something."),
    N_("Keep smiling at each other like that. It gives me chills."),
    N_("Don't thank me. I had nothing to do with it."),
    N_("Whatever you just concluded, somebody may have been hoping you would."),
    N_("I'm doing a handstand. You can't see it, but it's the best thing here."),
    N_("Wake me when somebody stops being polite."),
)
