"""A room's settings and a person's language."""
