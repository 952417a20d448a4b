"""A player's words to the operator."""
