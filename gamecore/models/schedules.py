"""Scheduled and slow matches."""
