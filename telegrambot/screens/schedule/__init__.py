"""Scheduled matches: planning one, its sign-up sheet, and what people are told about it."""
