"""Sasin on Telegram: what comes in, what players see, and what goes out."""

import gamecore  # noqa: F401  It makes the old paths of moved modules importable.
