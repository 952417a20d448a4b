"""What every game's running match has: taps, questions, diaries, notices and the end."""
