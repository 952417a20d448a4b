from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import Error

from gamecore.site.logs import redact
from telegrambot.doctor import examine, stored_errors
from telegrambot.runtime.startup import DatabaseDown


class Command(BaseCommand):
    help = "Check the token, webhook, database, migrations, broker and every part."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--errors",
            action="store_true",
            help="Print the tracebacks of failed timers and updates. They can reveal roles.",
        )

    def handle(self, *args: Any, errors: bool, **options: Any) -> None:
        if errors:
            try:
                self.stdout.write(redact("\n".join(stored_errors())) or "No errors are stored.")
            except Error as error:
                raise DatabaseDown(error) from None
            return
        styles = {"ok": self.style.SUCCESS, "note": self.style.WARNING, "FAIL": self.style.ERROR}
        failures = 0
        for verdict, subject, text in examine():
            self.stdout.write(f"{styles[verdict](verdict.ljust(5))} {subject:<11} {redact(text)}")
            failures += verdict == "FAIL"
        if failures:
            raise CommandError(f"Failed checks: {failures}.")
