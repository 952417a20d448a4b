"""Plays matches on the multi-process set-up while breaking it, and checks what is left."""
