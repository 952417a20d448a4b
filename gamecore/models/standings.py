"""Ratings, achievements and guesses."""
