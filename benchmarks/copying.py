"""Makes a large database out of copies of a few matches that were really played."""

from typing import Any

from django.db import connection
from django.db.models import Model

from gamecore.models import Evening, Match, Player, Room, Seat, Tournament

# Copy n has its original's ids plus n times this.
STRIDE = 1_000_000
REFERRED_TO: tuple[type[Model], ...] = (Room, Player, Match, Seat, Evening, Tournament)


def copy_rows(model: type[Model], where: str, count: int, rooms: int, **changed: str) -> None:
    """Insert `count` copies, spread over as many copies of their `rooms` and people.

    In `where` and in the SQL of a `changed` column, n is the number of the copy.
    """
    quote: Any = connection.ops.quote_name
    values = {}
    for field in model._meta.concrete_fields:
        column = quote(field.column)
        target = field.related_model or (model if field.primary_key else None)
        if target in (Room, Player):
            values[column] = f"{column} + ((n - 1) % {rooms} + 1) * {STRIDE}"
        elif target in REFERRED_TO:
            values[column] = f"{column} + n * {STRIDE}"
        elif not field.primary_key:
            values[column] = changed.get(field.attname, column)
    table = quote(model._meta.db_table)
    execute(
        f"WITH RECURSIVE copies(n) AS "
        f"(SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM copies WHERE n < {count}) "
        f"INSERT INTO {table} ({', '.join(values)}) SELECT {', '.join(values.values())} "
        f"FROM copies CROSS JOIN {table} WHERE {where} ORDER BY n"
    )


def execute(*statements: str) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
