"""What players say and guess. None of it changes the game."""
