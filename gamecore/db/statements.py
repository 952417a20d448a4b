"""SQL that was compiled once, run so that the database plans it once too."""

import threading
from collections.abc import Sequence
from datetime import datetime
from itertools import count
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, Model


class Placeholder(Expression):
    """Compiles to itself, which shows where among the parameters its value belongs."""

    def __init__(self, position: int, field: Any = None) -> None:
        super().__init__(output_field=Field())
        self.position, self.stored_in = position, field

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]

    def fill(self, values: Sequence[Any], database: Any) -> Any:
        value = values[self.position]
        if self.stored_in is not None:
            return self.stored_in.get_db_prep_save(
                value.pk if isinstance(value, Model) else value, database
            )
        if isinstance(value, datetime):
            return database.ops.adapt_datetimefield_value(value)
        return value


class Statement:
    """Constants go into the text, or a plan for any values could use no partial index."""

    def __init__(self, sql: str, parameters: Sequence[Any]) -> None:
        database = connections[DEFAULT_DB_ALIAS]
        self._on_postgres = database.vendor == "postgresql"
        self._placeholders = [item for item in parameters if isinstance(item, Placeholder)]
        self._of_thread = threading.local()
        database.ensure_connection()
        quote, numbers = database.SchemaEditorClass(database).quote_value, count(1)
        if self._on_postgres:
            compose = database.ops.compose_sql  # type: ignore[attr-defined]
            self._sql = sql % tuple(
                f"${next(numbers)}" if isinstance(item, Placeholder) else compose("%s", [item])
                for item in parameters
            )
        else:
            self._sql = sql.replace("%%", "%%%%") % tuple(
                "%s" if isinstance(item, Placeholder) else quote(item).replace("%", "%%")
                for item in parameters
            )

    def run(self, values: Sequence[Any]) -> Any:
        """Returns a cursor to read the result from, before this thread runs the statement again."""
        database = connections[DEFAULT_DB_ALIAS]
        cursor = self._server_side_cursor(database) if self._on_postgres else database.cursor()
        cursor.execute(self._sql, [item.fill(values, database) for item in self._placeholders])
        return cursor

    def _server_side_cursor(self, database: Any) -> Any:
        """Django's own cursor writes the values into the text, which PostgreSQL then plans anew."""
        database.ensure_connection()
        # A cursor that is kept remembers how to convert the statement's columns.
        cursor = getattr(self._of_thread, "cursor", None)
        if cursor is None or cursor.connection is not database.connection:
            with database.wrap_database_errors:
                cursor = self._of_thread.cursor = _raw_cursor(database.connection)
        return database._prepare_cursor(cursor)


def _raw_cursor(connection: Any) -> Any:
    from psycopg import RawCursor, adapters, pq  # Here, to spare SQLite's users time and memory.

    cursor = RawCursor(connection)
    # Django's loader is in Python, and gives the same in a session whose time zone is UTC.
    loader: Any = adapters.get_loader(adapters.types["timestamptz"].oid, pq.Format.TEXT)
    cursor.adapters.register_loader("timestamptz", loader)
    return cursor
