"""Backups that do not depend on the kind of database.

docs/operators/backups.md describes them.
"""
