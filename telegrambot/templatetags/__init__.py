"""Template tags for the games' drawings."""
