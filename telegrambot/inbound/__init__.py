"""Commands and taps become actions."""
