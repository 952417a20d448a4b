"""The only code that writes matches, rooms and players, grouped by domain."""
