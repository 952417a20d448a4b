"""What admins can type, with its limits."""
