"""What cards, colours and places are called, and why a move is refused."""

from collections.abc import Sequence

from gamecore.achievements.phantom import AchievementKey
from gamecore.rules.phantom import CARDS, Colour, CrimeView, Reason
from gamecore.rules.phantom.seating import owner_of
from telegrambot.art.lettering import CLUE_NAMES, PHANTOM_CARDS, translated_lines
from telegrambot.text import N_, Markup, _, plain_text
from telegrambot.ui.game_words import Achievement, GameWords

SHAPES = {Colour.YELLOW: "⭐", Colour.RED: "🔴", Colour.BLUE: "🟦"}
MASK = "🎭"
POSITIONS = "ABC"
INVESTIGATORS = "①②③④"

EFFECTS = {
    1: N_("Never the culprit. Takes a point from each rival who accuses it."),
    2: N_("The culprit if the Politician (10) is still a suspect."),
    3: N_("The culprit if the other three cards are all 5 or higher."),
    4: N_("Clears the Gangster (9)."),
    5: N_("Clears the Politician (10)."),
    6: N_("As the culprit, doubles the points for playing it and for finding it."),
}
EARNED = {
    Reason.PLAYED_CULPRIT: N_("played the culprit"),
    Reason.GUESSED_CULPRIT: N_("found the culprit"),
    Reason.PHANTOM_LURED: N_("lured with a Phantom"),
    Reason.GUESSED_PHANTOM: N_("fell for a Phantom"),
    Reason.WITNESS: N_("testified against the fourth person"),
}


def clue(colour: Colour) -> str:
    return f"{SHAPES[colour]} {plain_text(CLUE_NAMES[colour])}"


def shape_of(card: int) -> str:
    colour = CARDS[card].colour
    return SHAPES[colour] if colour else MASK


def card_name(card: int) -> str:
    return f"{card} {translated_lines(PHANTOM_CARDS[card])[0]}"


def card_face(card: int) -> str:
    return f"{shape_of(card)} {card_name(card)}"


def place_label(labels: Sequence[str], place: int) -> str:
    """Whose card lies there. Each of two players has two investigators, told apart by number."""
    seat = owner_of(len(labels), place)
    if seat is None:
        return plain_text("Fourth person")
    return f"{labels[seat]} {INVESTIGATORS[place]}" if len(labels) == 2 else labels[seat]


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "\N{MINUS SIGN}")


def crime_title(crime: CrimeView) -> Markup:
    return _("Round {round} · crime {nth} of 2", round=crime.round, nth=crime.nth)


def colour_key() -> str:
    """Which numbers each colour can stand for."""
    return "   ".join(
        f"{shape} " + "·".join(str(card.number) for card in CARDS.values() if card.colour is colour)
        for colour, shape in SHAPES.items()
    )


def summary() -> Markup:
    """The summary card, cut down to a pop-up."""
    return _(
        "Highest card is guilty, but:\n"
        "🎭1 any colour, never guilty\n"
        "⭐2 guilty if 10 is a suspect\n"
        "⭐3 guilty if the rest are 5+\n"
        "🔴4 clears 9\n"
        "🔴5 clears 10\n"
        "⭐6 if guilty, points ×2\n"
        "🟦7 🔴8 🟦9 🟦10 no effect"
    )


WORDS = GameWords(
    emoji="🎭",
    title=N_("Tricks and the Phantom"),
    pitch=N_("Four suspects lie face down. Read the clues, and mind the bluffs. 2 to 4 players."),
    presets={"standard": N_("🃏 Full deck"), "beginners": N_("🃏 Beginners' deck")},
    refusals={
        "phantom.already_discarded": N_(
            "You have already discarded. The others are still choosing."
        ),
        "phantom.false_clue": N_(
            "That is not this card's colour, and only a Phantom may lie. "
            "Look at your hand, then tap the card's own colour."
        ),
        "phantom.moved_on": N_(
            "The table has moved on, and it is your move. Our private chat has it as it is."
        ),
        "phantom.needs_full_deck": N_(
            "Three players need all eleven cards. Switch to the full deck, or change the number "
            "of players."
        ),
        "phantom.not_in_hand": N_("You do not hold that card."),
        "phantom.not_your_turn": N_("It is {name}'s move. I will message you when it is yours."),
    },
    achievements={
        AchievementKey.FLAWLESS: Achievement(
            "🔍",
            N_("Great Detective"),
            N_("Find every culprit in a match of three crimes or more."),
        ),
        AchievementKey.MASQUERADE: Achievement(
            "🎭", N_("Masquerade"), N_("Lure two players with one Phantom.")
        ),
        AchievementKey.COMEBACK: Achievement(
            "🎢", N_("Plot Twist"), N_("Win after trailing by four points or more.")
        ),
    },
    endings={"won": N_("Won on points")},
    messages={
        "phantom.hand": N_("Cards in hand"),
        "phantom.reminder": N_("Reminder"),
        "phantom.reveal": N_("The crime's result"),
        "phantom.opening": N_("How the game goes"),
    },
)
