"""Running a table: its controls, votes, leaving, and a person as the moderator."""
