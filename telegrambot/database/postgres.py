"""PostgreSQL connections of the event loop's own, for locks and notifications."""

import logging
import threading
from typing import TYPE_CHECKING, Any

from django.db import connection

if TYPE_CHECKING:
    from psycopg import AsyncConnection

logger = logging.getLogger(__name__)

_outage_logged = threading.Event()


def in_use() -> bool:
    return connection.vendor == "postgresql"


async def connect() -> "AsyncConnection[Any]":
    from psycopg import AsyncConnection  # Here, to spare SQLite's users the time and memory.

    params = connection.get_connection_params()
    del params["cursor_factory"], params["context"]
    try:
        session = await AsyncConnection.connect(autocommit=True, **params)
    except outage() as error:
        log_outage(error)
        raise
    if _outage_logged.is_set():
        _outage_logged.clear()
        logger.info("PostgreSQL answers again")
    return session


def outage() -> tuple[type[Exception], ...]:
    """The errors that can pass with time. Any other means a wrong set-up or a bug in Sasin."""
    from psycopg import OperationalError

    return (OperationalError,)


def log_outage(error: Exception) -> None:
    """Logs each outage once, however many connections fail."""
    if not _outage_logged.is_set():
        _outage_logged.set()
        cause = str(error).strip().partition("\n")[0]
        logger.warning("PostgreSQL does not answer (%s). Waiting for it.", cause)
