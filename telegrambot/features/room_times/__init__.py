"""A room's time zone and quiet hours."""
