"""The outbox, and the sender that empties it within Telegram's limits."""
