"""Death Note on Telegram."""

from telegrambot.screens.deathnote.flow import DeathNoteScreens

SCREENS = DeathNoteScreens()
