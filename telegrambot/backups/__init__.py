"""Backups that do not depend on the kind of database. docs/operating.md describes them."""
