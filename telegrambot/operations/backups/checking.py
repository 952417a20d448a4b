"""Checks a backup against this release's migrations, without a database."""

from collections import Counter
from typing import IO

from django.core.management import CommandError
from django.db.migrations.loader import MigrationLoader

from telegrambot.operations.backups import archive, schema
from telegrambot.operations.backups.archive import Damaged, quoted


def verify(file: IO[bytes]) -> archive.Header:
    header, loader = archive.header_of(file), MigrationLoader(None)
    _check_migrations(file, loader, header.migrations)
    awaited = schema.models_after(loader, header.migrations)
    for entry in archive.entries(file):
        if isinstance(entry, archive.Heading):
            model = awaited.pop(entry.model, None)
            if model is None or sorted(entry.fields) != sorted(schema.stored_fields(model)):
                raise Damaged(f"the table {quoted(entry.model)} does not fit its migration list")
    if awaited:
        raise Damaged(f"the table {quoted(min(awaited))} is missing")
    return header


def _check_migrations(file: IO[bytes], loader: MigrationLoader, listed: list[schema.Key]) -> None:
    if not listed:
        raise Damaged("its migration list is empty")
    of_other_apps = {key for key in listed if key[0] not in loader.migrated_apps}
    if later := schema.unknown(loader, listed) | of_other_apps:
        archive.check_bytes(file)
        raise CommandError(
            f"This backup has the unknown migration {_name(min(later))}. "
            "If a newer Sasin made it, upgrade, then restore it."
        )
    counts = Counter(listed)
    for key, count in counts.items():
        if count > 1:
            raise Damaged(f"its migration list repeats {_name(key)}")
    for key in schema.known(loader, listed):
        if missing := set(loader.graph.forwards_plan(key)) - set(counts):
            raise Damaged(f"its migration list lacks {_name(min(missing))}")
    if listed != sorted(listed):
        raise Damaged("its migration list is out of order")


def _name(key: schema.Key) -> str:
    return quoted(".".join(key))
