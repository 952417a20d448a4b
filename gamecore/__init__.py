"""The games, their storage and their clock. Knows nothing of Telegram or web pages."""
