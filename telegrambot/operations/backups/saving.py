"""Writes every table as it was at one moment, while the bot goes on writing."""

from collections.abc import Generator, Iterator, Mapping
from contextlib import closing, contextmanager
from typing import IO

from django.conf import settings
from django.core.management import CommandError
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.utils import timezone

from telegrambot.operations.backups import archive, schema

# Signs of life, faults and how the backups have gone mean nothing at another time or place.
WITHOUT_ROWS = {"telegrambot.pulse", "telegrambot.alert", "telegrambot.backupstate"}


def save(file: IO[bytes]) -> int:
    """Returns how many matches it holds."""
    with _snapshot():
        loader = MigrationLoader(connection)
        applied = list(loader.applied_migrations)
        if schema.unknown(loader, applied):
            raise CommandError("A newer Sasin has used this database. Back it up with that one.")
        models = schema.models_after(loader, applied)
        if "telegrambot.installation" not in models:
            raise CommandError(
                "Sasin has never run on this database, so there is nothing to back up. "
                "Check SASIN_DATA_DIR and DATABASE_URL."
            )
        playground = models["telegrambot.installation"]._base_manager.values_list("playground")
        header = archive.Header(
            sasin_backup=archive.FORMAT,
            created_at=timezone.now().isoformat(timespec="seconds"),
            playground=(playground.first() or [settings.SASIN_PLAYGROUND])[0],
            secret_key=settings.SECRET_KEY,
            migrations=schema.known(loader, applied),
        )
        # If the writing stops halfway, the cursor must be closed before its connection is.
        with closing(_entries(models)) as entries:
            archive.write(file, header, entries)
        return models["gamecore.match"]._base_manager.count()


def _entries(models: Mapping[str, type[Model]]) -> Generator[archive.Heading | archive.Row]:
    for label, model in models.items():
        fields = list(schema.stored_fields(model))
        yield archive.Heading(label, fields)
        if label not in WITHOUT_ROWS:
            yield from map(list, model._base_manager.order_by("pk").values_list(*fields).iterator())


@contextmanager
def _snapshot() -> Iterator[None]:
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                yield
            return
        # Django's own transaction is IMMEDIATE, and would hold up every tap.
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
