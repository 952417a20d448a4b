"""Playing a match: moves, the clock, pauses and the end."""
