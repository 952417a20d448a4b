"""A chat page on the emulator, for playing in a browser."""
