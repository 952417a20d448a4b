"""Relays: what somebody types to the bot goes to a circle, such as the graveyard."""
