"""What a handler is given: the request, and ways to read it."""
