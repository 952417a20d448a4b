"""What a finished match says of each person's play: achievements and right guesses."""
