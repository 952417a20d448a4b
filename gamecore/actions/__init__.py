"""The only code that writes a match, grouped by domain."""
