"""Keeping a match going: deadlines, absences, votes and the host's controls."""
