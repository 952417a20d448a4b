"""The balance lab: computer players meet in many matches, with no database."""
