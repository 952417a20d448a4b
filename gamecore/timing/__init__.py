"""Lengths of time, clocks and calendars: reading what people type, and placing deadlines."""
