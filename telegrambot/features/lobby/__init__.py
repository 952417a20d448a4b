"""Setting a match up: its lobby, and who wants to hear of the next one."""
