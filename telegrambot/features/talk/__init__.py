"""What players say during a match: questions and diary lines."""
