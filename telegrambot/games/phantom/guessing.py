"""What a watcher is asked in each crime."""

from gamecore.achievements.base import CULPRIT
from telegrambot.games.phantom.words import place_label
from telegrambot.text import N_
from telegrambot.ui.riddles import RiddleWords

RIDDLES = {
    CULPRIT: RiddleWords(
        N_("🔎 Who is the culprit?"),
        N_("You can change it until the cards are turned over. No player sees it."),
        N_("🔎 Watchers' guesses at the culprit"),
        place_label,
    )
}
