"""PostgreSQL connections of the event loop's own, for locks and notifications."""

from typing import TYPE_CHECKING, Any

from django.db import connection

if TYPE_CHECKING:
    from psycopg import AsyncConnection


def in_use() -> bool:
    return connection.vendor == "postgresql"


async def connect() -> "AsyncConnection[Any]":
    from psycopg import AsyncConnection  # Here, to spare SQLite's users the time and memory.

    params = connection.get_connection_params()
    del params["cursor_factory"], params["context"]
    return await AsyncConnection.connect(autocommit=True, **params)


def outage() -> tuple[type[Exception], ...]:
    from psycopg import Error

    return Error, TimeoutError
