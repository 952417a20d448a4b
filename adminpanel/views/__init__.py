"""A module for each page. Every view but those for signing in is wrapped in `guard.page`."""
