"""Death Note's vocabulary. Everything here is an untranslated message."""

from dataclasses import dataclass

from gamecore.achievements.deathnote import AchievementKey
from gamecore.rules.deathnote import Action, Character, Ending, Fate, Source
from telegrambot.text import N_, Markup, _, bold, plain_text, without_emoji
from telegrambot.ui.game_words import Achievement, GameWords


@dataclass(frozen=True)
class Portrait:
    name: str
    goal: str
    power: str
    tip: str


PORTRAITS = {
    Character.KIRA: Portrait(
        N_("Kira"),
        N_("Get L, Near and Mello all out."),
        N_("You get a Death Note every turn. Whoever you name in it dies."),
        N_("Every kill can be traced or blocked. A turn without one leaves no evidence."),
    ),
    Character.L: Portrait(
        N_("L"),
        N_("Have Kira arrested."),
        N_(
            "Trace: predict a victim. If they are killed, you get evidence against the writer, "
            "whom you may then arrest. You never kill."
        ),
        N_("There are two Death Notes, so a writer may not be Kira. A wrong arrest exposes you."),
    ),
    Character.NEAR: Portrait(
        N_("Near"),
        N_("Have Kira arrested."),
        N_(
            "Block: guess who is writing a name. If you are right, that kill fails and you get "
            "evidence against them, so you may arrest them. You never kill."
        ),
        N_("The second Death Note keeps moving. Somebody you catch twice is probably Kira."),
    ),
    Character.MELLO: Portrait(
        N_("Mello"),
        N_("Kill Kira with a Death Note."),
        N_("Legacy: if Kira kills you, Near learns who Kira is."),
        N_("The second Death Note may come to you any turn. Have a name ready."),
    ),
    Character.BURNED_MELLO: Portrait(
        N_("Burned Mello"),
        N_("Kill Kira with a Death Note."),
        N_("Once Mello is out, you have his legacy: if Kira kills you, Near learns who Kira is."),
        N_("You win too if Mello kills Kira."),
    ),
    Character.MISA: Portrait(
        N_("Misa"),
        N_("Have Kira win."),
        N_("Your first note says who Kira is. Kira does not know you."),
        N_("Draw suspicion to yourself. You win with Kira even when you are out."),
    ),
    Character.MIKAMI: Portrait(
        N_("Mikami"),
        N_("Have both L and Near killed."),
        N_("Borrow: guess Kira. If you are right, you hold Kira's Death Note for the next turn."),
        N_("Try somebody new each turn. You may have no direct contact with Kira."),
    ),
    Character.X: Portrait(
        N_("X"),
        N_("Still be in play at the end."),
        N_("None, though the second Death Note may come to you."),
        N_("Seem harmless. Killing gets people arrested."),
    ),
}


@dataclass(frozen=True)
class Verb:
    name: str
    question: str
    written: str


# In the order in which a collection settles them.
VERBS = {
    Action.ARREST: Verb(
        N_("🚔 Arrest"),
        N_("Whom do you arrest? You need evidence against them."),
        N_("arrest {name}"),
    ),
    Action.BLOCK: Verb(N_("🛡 Block"), N_("Who is writing a name this turn?"), N_("block {name}")),
    Action.KILL: Verb(N_("🖋 Kill"), N_("Whose name do you write?"), N_("kill {name}")),
    Action.TRACE: Verb(N_("🔎 Trace"), N_("Who will be killed this turn?"), N_("trace {name}")),
    Action.BORROW: Verb(N_("🙏 Borrow"), N_("Who is Kira?"), N_("borrow from {name}")),
    Action.SUSPECT: Verb(
        N_("🤔 Suspect"),
        N_("Who do you think is Kira? It has no effect, but is shown at the end."),
        N_("suspect {name}"),
    ),
    Action.BLANK: Verb(N_("Pass"), "", N_("pass")),
}
# Why a note did not work.
FATES = {
    Fate.MISSED: N_("A miss."),
    Fate.TARGET_ARRESTED: N_("The arrest came first."),
    Fate.WRITER_ARRESTED: N_("The note was void: its writer was arrested."),
    Fate.WRITER_KILLED: N_("Right, but did not live to use it."),
    Fate.TOO_LATE: N_("Too late: Kira was under arrest."),
    Fate.BLOCKED: N_("Near blocked it."),
    Fate.NOT_KIRA: N_("It was not Kira. They are out, and the investigator is exposed."),
}
# Where there is room for it, a fuller reason why a note did or did not work.
WHY = {
    (Action.ARREST, Fate.WORKED): N_("It was Kira."),
    (Action.BLOCK, Fate.WORKED): N_("They were writing a name, so that kill failed."),
    (Action.KILL, Fate.WORKED): N_("Nobody blocked it."),
    (Action.TRACE, Fate.WORKED): N_("They were killed, which gave the writer away."),
    (Action.BORROW, Fate.WORKED): N_("It was Kira, whose Death Note is lent for a turn."),
    (Action.BLOCK, Fate.MISSED): N_("They were not writing a name in a Death Note."),
    (Action.TRACE, Fate.MISSED): N_("They were not killed this turn."),
    (Action.BORROW, Fate.MISSED): N_("It was not Kira."),
}
EVIDENCE = {
    Source.TRACE: N_("Evidence from a trace"),
    Source.BLOCK: N_("Evidence from a block"),
    Source.LEGACY: N_("Evidence from Mello's legacy"),
}

HOUSE_RULES = {
    "quiet_first_turn": N_("Nobody can be killed in the first turn."),
    "two_proofs": N_("An arrest needs evidence from two turns."),
    "slow_second_note": N_("The second Death Note kills only in even turns."),
    "confinement": N_("The most accused player is confined, and cannot kill in the next turn."),
    "shinigami_eyes": N_("At a big table, Kira is told who the Xs are, all but one."),
}
HOUSE_RULE_NAMES = {
    "quiet_first_turn": N_("Quiet first turn"),
    "two_proofs": N_("Two proofs"),
    "slow_second_note": N_("Slow second note"),
    "confinement": N_("Confinement"),
    "shinigami_eyes": N_("Shinigami eyes"),
}


def house_rule_line(rule: str) -> Markup:
    return Markup("⚖️ {} · {}").format(bold(_(HOUSE_RULE_NAMES[rule])), _(HOUSE_RULES[rule]))


def action_name(action: Action) -> str:
    return without_emoji(plain_text(VERBS[action].name))


def character_name(character: str) -> Markup:
    return _(PORTRAITS[Character(character)].name)


HEADLINES: dict[str, str] = {
    Ending.KIRA_ARRESTED: N_("🚔 Kira is under arrest"),
    Ending.KIRA_KILLED: N_("💀 Kira is dead"),
    Ending.KIRA_WINS: N_("🍎 Kira's new world has come"),
    Ending.TURN_LIMIT: N_("⌛ Time is up, and Kira is still at large"),
}


WORDS = GameWords(
    emoji="📓",
    title=N_("Death Note"),
    pitch=N_("One of you is Kira. Find out who, before your name is written. 4 to 20 players."),
    presets={
        "classic": N_("⚖️ Rules: Classic"),
        "balanced": N_("⚖️ Rules: Balanced"),
        "taskforce": N_("⚖️ Rules: Task Force"),
    },
    refusals={
        "deathnote.accuse_whom": N_(
            "I cannot tell which player you mean. Send /accuse by itself, and tap a name."
        ),
        "deathnote.already_borrowed": N_("You cannot borrow while you hold the borrowed note."),
        "deathnote.already_confined": N_("They are confined now, and cannot be two turns running."),
        "deathnote.bad_target": N_("Pick one of the names on your note."),
        "deathnote.confined": N_("You are confined, so you cannot kill this turn."),
        "deathnote.no_confinement": N_(
            "This match is played without confinement. To accuse somebody in words, use /ask."
        ),
        "deathnote.no_death_note": N_("Your note is not a Death Note."),
        # A neighbour can read a pop-up, so this one names no power.
        "deathnote.no_evidence": N_("You cannot write that name now. The hidden text says why."),
        "deathnote.not_in_cast": N_("That character is not in this match."),
        "deathnote.not_your_power": N_("Your character cannot do that."),
        "deathnote.not_yourself": N_("You cannot name yourself."),
        "deathnote.note_asleep": N_("A house rule keeps this Death Note from killing this turn."),
        "deathnote.ordinary_note_only": N_("A suspicion goes on an ordinary note."),
        "deathnote.target_out": N_("They are out already."),
        "deathnote.you_are_out": N_("You are out, so you can only watch."),
        "nothing_to_forge": N_("I forge cards only for somebody who is playing Death Note."),
    },
    achievements={
        AchievementKey.PERFECT_CRIME: Achievement(
            "🖋", N_("Perfect Crime"), N_("Win as Kira with no evidence against you.")
        ),
        AchievementKey.CHECKMATE: Achievement("🚔", N_("Checkmate"), N_("Arrest Kira yourself.")),
        AchievementKey.OWN_MEDICINE: Achievement(
            "🍫", N_("An Eye for an Eye"), N_("Kill Kira yourself.")
        ),
        AchievementKey.BODYGUARD: Achievement(
            "🛡", N_("Bodyguard"), N_("Stop a kill with a block.")
        ),
        AchievementKey.SEANCE: Achievement(
            "👻", N_("Séance"), N_("While out, guess Kira twice or more without a miss.")
        ),
    },
    characters={character: portrait.name for character, portrait in PORTRAITS.items()},
    endings={
        Ending.KIRA_ARRESTED: N_("Kira arrested"),
        Ending.KIRA_KILLED: N_("Kira killed"),
        Ending.KIRA_WINS: N_("Kira won"),
        Ending.TURN_LIMIT: N_("Out of turns"),
    },
    headlines=HEADLINES,
    house_rules=HOUSE_RULES,
    house_rule_names=HOUSE_RULE_NAMES,
    messages={
        "deathnote.note": N_("The turn's note"),
        "deathnote.card": N_("Character card"),
        "deathnote.ballot": N_("Menu of accusations"),
        "deathnote.private_question": N_("A question for them"),
        "deathnote.reminder": N_("Reminder"),
        "deathnote.exit": N_("Word that they are out"),
        "deathnote.out": N_("Request for a guess"),
        "deathnote.forge": N_("Menu of forgeries"),
        "deathnote.forged_card": N_("Forged card"),
        "deathnote.forged_note": N_("Forged note"),
    },
)
