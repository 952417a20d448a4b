"""What every game's running match has: moves, notices, /status, /me and the end."""
