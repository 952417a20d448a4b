"""Questions put in front of the group."""
