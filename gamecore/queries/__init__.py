"""History and statistics. Nothing here writes."""
