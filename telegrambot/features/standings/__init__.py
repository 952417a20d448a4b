"""Records, rankings and past matches."""
