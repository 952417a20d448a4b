from typing import Any

from django.core.management import BaseCommand, CommandError

from gamecore.site.logs import redact
from telegrambot.doctor import examine


class Command(BaseCommand):
    help = "Check the token, webhook, database, migrations, broker and every part."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        styles = {"ok": self.style.SUCCESS, "note": self.style.WARNING, "FAIL": self.style.ERROR}
        failures = 0
        for verdict, subject, text in examine():
            self.stdout.write(f"{styles[verdict](verdict.ljust(5))} {subject:<11} {redact(text)}")
            failures += verdict == "FAIL"
        if failures:
            raise CommandError(f"Failed checks: {failures}.")
