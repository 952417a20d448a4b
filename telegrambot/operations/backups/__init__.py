"""Backups that do not depend on the kind of database.

docs/operators/operating.md describes them.
"""
