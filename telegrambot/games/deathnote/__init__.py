"""Death Note on Telegram."""
