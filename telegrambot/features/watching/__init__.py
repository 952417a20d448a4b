"""Watching a match in private, and guessing along."""
