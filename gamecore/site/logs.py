"""Log formatting. Everything passes through here, so that no line can hold a bot token."""

import json
import logging
import re
import threading
from datetime import UTC, datetime

from django.conf import settings

_TOKEN = re.compile(r"\d{1,20}(?::|%3A)[\w-]{20,}")


def redact(text: str) -> str:
    if settings.TELEGRAM_BOT_TOKEN:
        text = text.replace(settings.TELEGRAM_BOT_TOKEN, "<token>")
    return _TOKEN.sub("<token>", text)


def log_thread_death(death: threading.ExceptHookArgs) -> None:
    """Python's own hook would print the error past the formatters."""
    logging.getLogger(__name__).error("A thread has died", exc_info=death.exc_value)


class TextFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record))


class JsonFormatter(logging.Formatter):
    """One object a line. A record's extras are left out, since libraries put anything there."""

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "pid": record.process,
            "message": redact(record.getMessage()),
        }
        if record.exc_info:
            entry["exception"] = redact(self.formatException(record.exc_info))
        return json.dumps(entry)
