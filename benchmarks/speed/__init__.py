"""Measures Sasin, as a process of its own, against the emulator.

See docs/developers/performance.md.
"""
