"""The games' rules: pure Python, with no clock, I/O or random generator."""
