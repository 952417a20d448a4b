"""What the check found, in a form that is safe to publish."""

import platform
import re
from importlib.metadata import version
from typing import Literal, NamedTuple

from django.conf import settings
from telegram.error import TelegramError

from gamecore.site.logs import redact

MAX_ERROR_LENGTH = 160

Verdict = Literal["ok", "DIFFERS", "seen", "skipped", "FAILED"]
"""`seen` is for what Sasin copes with either way, and `FAILED` for what could not be tried."""

# A link, a quotation, a username, an id, or anything that is not plain ASCII.
_PERSONAL = re.compile(r"""\S+://\S+|"[^"]*"|(?<!\w)'[^']*'|@\w+|-?\d{4,}|[^ -~]+""")


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    detail: str = ""


class Report:
    """Its only words from outside are Telegram's errors, which `describe` cleans."""

    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self.app = "not given"
        self.stopped = ""
        self._names: set[str] = set()

    def add(self, verdict: Verdict, subject: str, detail: str = "") -> None:
        self.findings.append(Finding(verdict, subject, detail))

    def expect(self, subject: str, holds: bool, detail: str = "") -> None:
        self.add("ok" if holds else "DIFFERS", subject, detail)

    def note(self, subject: str, holds: bool) -> None:
        self.add("seen", subject, "yes" if holds else "no")

    def hide(self, *names: str | None) -> None:
        self._names.update(name for name in names if name)

    def describe(self, error: TelegramError) -> str:
        text = redact(error.message)
        for name in sorted(self._names, key=len, reverse=True):
            text = re.sub(rf"(?<![\w']){re.escape(name)}(?![\w'])", "*", text, flags=re.I)
        return f"{type(error).__name__}: {_PERSONAL.sub('*', text)[:MAX_ERROR_LENGTH]}"

    def count(self, verdict: Verdict) -> int:
        return sum(finding.verdict == verdict for finding in self.findings)

    def text(self) -> str:
        official = settings.TELEGRAM_API_URL == "https://api.telegram.org"
        lines = [
            f"Sasin {version('sasin')} live check",
            f"Python {platform.python_version()}, "
            f"python-telegram-bot {version('python-telegram-bot')}",
            f"Server: {'Telegram' if official else 'another Bot API server'}. App: {self.app}.",
            "",
            *(
                f"{verdict:<8} {subject}{f' ({detail})' if detail else ''}"
                for verdict, subject, detail in self.findings
            ),
            "",
            f"As expected: {self.count('ok')}. Different: {self.count('DIFFERS')}. "
            f"Failed: {self.count('FAILED')}. Skipped: {self.count('skipped')}.",
        ]
        return "\n".join([*lines, f"Stopped early: {self.stopped}."] if self.stopped else lines)
