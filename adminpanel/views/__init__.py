"""One module a page. Each view stands behind `guard.page`, or is a way of signing in."""
