"""Running a table: votes, and who wants to hear of the next lobby."""
