"""Tricks and the Phantom's words for the standings."""

from gamecore.achievements.phantom import Feat
from gamecore.rules.phantom import RULES
from telegrambot.screens.achievements import Achievement, GameWords, declare
from telegrambot.text import N_

declare(
    RULES.key,
    GameWords(
        achievements={
            Feat.FLAWLESS: Achievement(
                "🔍",
                N_("Great Detective"),
                N_("Find every culprit in a match of three crimes or more."),
            ),
            Feat.MASQUERADE: Achievement(
                "🎭", N_("Masquerade"), N_("Lure two players with one Phantom.")
            ),
            Feat.COMEBACK: Achievement(
                "🎢", N_("Plot Twist"), N_("Win after trailing by four points or more.")
            ),
        }
    ),
)
