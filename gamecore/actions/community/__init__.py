"""People and rooms, apart from any one match."""
