"""Matches at a set time: planning one, and its sign-up sheet."""
