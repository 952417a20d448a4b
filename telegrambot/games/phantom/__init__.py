"""Tricks and the Phantom on Telegram."""
