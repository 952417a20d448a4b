"""Tournaments: the sign-up and the scoreboard in the group, and what each person is told."""
