"""Getting people to a table: lobbies, schedules and waiting lists."""
