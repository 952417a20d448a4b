"""The only code that writes a match: one module of verbs for each domain."""
