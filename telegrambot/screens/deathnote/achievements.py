"""Death Note's words for the standings."""

from gamecore.achievements.deathnote import Feat
from gamecore.rules.deathnote import RULES
from telegrambot.screens.achievements import Achievement, GameWords, declare
from telegrambot.screens.deathnote.reveal import ENDINGS
from telegrambot.screens.deathnote.words import PORTRAITS
from telegrambot.text import N_

declare(
    RULES.key,
    GameWords(
        achievements={
            Feat.PERFECT_CRIME: Achievement(
                "🖋", N_("Perfect Crime"), N_("Win as Kira with no evidence against you.")
            ),
            Feat.CHECKMATE: Achievement("🚔", N_("Checkmate"), N_("Arrest Kira yourself.")),
            Feat.OWN_MEDICINE: Achievement(
                "🍫", N_("An Eye for an Eye"), N_("Kill Kira yourself.")
            ),
            Feat.BODYGUARD: Achievement("🛡", N_("Bodyguard"), N_("Stop a kill with a block.")),
            Feat.SEANCE: Achievement(
                "👻", N_("Séance"), N_("While out, guess Kira twice or more without a miss.")
            ),
        },
        characters={character: portrait.name for character, portrait in PORTRAITS.items()},
        endings={ending.value: words for ending, words in ENDINGS.items()},
    ),
)
