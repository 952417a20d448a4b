"""Sasin on Telegram: what comes in, what players see, and what goes out."""

import gamecore
