"""Receives Telegram's updates, by polling or webhook, and passes each to its handler."""
