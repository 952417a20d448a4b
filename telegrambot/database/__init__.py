"""How the event loop reaches the database: threads, connections and locks."""
