"""The write transaction, and queries that are compiled once."""
