"""Log formatting. Everything passes through here, so that no line can hold a bot token."""

import logging
import re

_TOKEN = re.compile(r"\d{1,20}(?::|%3A)[\w-]{20,}")


def redact(text: str) -> str:
    from django.conf import settings

    if settings.TELEGRAM_BOT_TOKEN:
        text = text.replace(settings.TELEGRAM_BOT_TOKEN, "<token>")
    return _TOKEN.sub("<token>", text)


class TextFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record))
