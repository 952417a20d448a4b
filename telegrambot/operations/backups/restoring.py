"""Replaces the database with a backup, in one transaction, so that a failure changes nothing.

The tables are made as the backup's migrations had them. Later migrations then run as in an upgrade.
"""

from collections.abc import Iterable, Mapping
from typing import IO, Any

from django.apps import apps
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Field, JSONField, Model

from gamecore.site import environment
from telegrambot.database import postgres
from telegrambot.operations import startup
from telegrambot.operations.backups import archive, checking, schema


def restore(file: IO[bytes], *, replace: bool) -> archive.Header:
    header = checking.verify(file)
    _check_fit(header)
    with startup.exclusive_use():
        _check_target(replace=replace)
        with connection.constraint_checks_disabled(), transaction.atomic():
            models = _make_tables(header.migrations)
            _fill(models, archive.entries(file))
        # The playground shares its folder's key with the real bot, whose bans depend on it.
        if not header.playground and header.secret_key != settings.SECRET_KEY:
            environment.replace_secret_key(settings.SASIN_DATA_DIR, header.secret_key)
        startup.prepare_database(any_bot=True, back_up=False)  # The file is that backup.
    return header


def _check_fit(header: archive.Header) -> None:
    if header.playground and not settings.SASIN_PLAYGROUND:
        raise CommandError("This backup is the playground's. Unset TELEGRAM_BOT_TOKEN for it.")
    if settings.SASIN_PLAYGROUND and not header.playground:
        raise CommandError("This backup holds real matches. Set TELEGRAM_BOT_TOKEN to restore it.")
    given_key = environment.text("SASIN_SECRET_KEY")
    if not header.playground and given_key and given_key != header.secret_key:
        raise CommandError(
            "SASIN_SECRET_KEY differs from the backup's key, which its bans depend on. "
            "Unset it, and the restore puts that key in the data folder's file secret-key."
        )


def _check_target(*, replace: bool) -> None:
    if schema.is_in_use() and not replace:
        raise CommandError(
            "This database is in use already. Back it up, then add --replace to discard it."
        )


def _our_tables() -> list[str]:
    prefixes = ("django_", *(f"{app.label}_" for app in apps.get_app_configs()))
    return [name for name in connection.introspection.table_names() if name.startswith(prefixes)]


def _make_tables(migrations: list[schema.Key]) -> dict[str, type[Model]]:
    quote = connection.ops.quote_name
    with connection.cursor() as cursor:
        for table in _our_tables():
            cursor.execute(f"DROP TABLE {quote(table)}{' CASCADE' if postgres.in_use() else ''}")
        executor = MigrationExecutor(connection)
        targets = schema.known(executor.loader, migrations)
        everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
        plan = [step for step in everything if (step[0].app_label, step[0].name) in targets]
        executor.migrate(targets, plan)
        if postgres.in_use():
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")  # Adding a column turns that off.
        models = schema.models_after(executor.loader, migrations)
        for model in models.values():
            cursor.execute(f"DELETE FROM {quote(model._meta.db_table)}")  # A migration's own rows.
    return models


def _fill(
    models: Mapping[str, type[Model]], entries: Iterable[archive.Heading | list[archive.Row]]
) -> None:
    heading = archive.Heading("", [])
    try:
        for entry in entries:
            if isinstance(entry, archive.Heading):
                heading = entry
            else:
                _insert(models[heading.model], heading.fields, entry)
    except (
        DataError,
        IntegrityError,
        ValidationError,
        TypeError,
        ValueError,
        OverflowError,
        RecursionError,
    ) as error:
        # Only the error's kind, because its text can quote a running match's secrets.
        raise archive.Damaged(f"{type(error).__name__} in a row of {heading.model}") from None
    try:
        connection.check_constraints()
    except IntegrityError:
        raise archive.Damaged("a row refers to one that is missing") from None
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)


def _insert(model: type[Model], names: list[str], rows: list[archive.Row]) -> None:
    """In SQL, since the ORM would overwrite the fields that keep their own time."""
    quote, stored = connection.ops.quote_name, schema.stored_fields(model)
    fields = [stored[name] for name in names]
    columns = ", ".join(quote(field.column or "") for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({blanks})",
            [list(map(_for_database, fields, row)) for row in rows],
        )


def _for_database(field: "Field[Any, Any]", value: object) -> Any:
    if value is None and isinstance(field, JSONField) and not field.null:
        return field.get_db_prep_value(None, connection)  # JSON's null, not SQL's.
    return field.get_db_prep_save(field.to_python(value), connection)
