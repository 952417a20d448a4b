"""Short replies that any command may get."""
