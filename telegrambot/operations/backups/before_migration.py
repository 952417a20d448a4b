"""The backup that comes before a migration. The tables are still an earlier release's."""

import logging

from django.core.management import CommandError
from django.db import connection

from gamecore.db.transaction import DATABASE_OUTAGE
from telegrambot.database import postgres
from telegrambot.operations.backups import failures, folder, lock, schema

logger = logging.getLogger(__name__)


def take() -> None:
    tables = connection.introspection.table_names()
    if "telegrambot_installation" not in tables or not schema.is_in_use():
        return
    logger.info("Backing up the database before it is migrated")
    try:
        with lock.held(wait=True):
            file = folder.add(folder.BEFORE_MIGRATION)
            folder.thin_before_migration(file)
    except Exception as error:
        if postgres.in_use() and isinstance(error, DATABASE_OUTAGE):
            raise  # A process that is starting waits for the database, and tries again.
        raise CommandError(
            "The database was not migrated, because it could not be backed up first. "
            f"{failures.explain(error).text} To go on without a backup: sasin migrate --no-backup"
        ) from None
    logger.info("Saved %s", file)
