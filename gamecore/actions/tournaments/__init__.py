"""Tournaments: the sign-up, the heats, the final, and people who go."""
