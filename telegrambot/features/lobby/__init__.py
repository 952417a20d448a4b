"""Setting a match up: its lobby, and the waiting list for the next one."""
