"""The games, their storage and their clock. Knows nothing of Telegram or web pages."""

from gamecore import old_names

old_names.install()
