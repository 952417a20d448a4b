"""Lone Number: a tiny game that shows how to add one. See docs/developers/adding-a-game.md."""
