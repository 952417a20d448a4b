"""Tricks and the Phantom on Telegram."""

from telegrambot.screens.phantom.flow import PhantomScreens

SCREENS = PhantomScreens()
