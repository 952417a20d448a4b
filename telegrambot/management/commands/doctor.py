import sys
from argparse import ArgumentParser
from io import FileIO
from typing import Any

from django.core.management import BaseCommand, CommandError

from gamecore.site.logs import redact
from telegrambot.operations.doctor import examine, stored_errors
from telegrambot.operations.live_check.report import Report
from telegrambot.operations.live_check.run import run
from telegrambot.operations.live_check.terminal import Terminal
from telegrambot.operations.startup import explaining_database_errors


class Command(BaseCommand):
    help = "Check the token, webhook, database, migrations, broker and every part."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        instead = parser.add_mutually_exclusive_group()
        instead.add_argument(
            "--live",
            action="store_true",
            help="Try on Telegram what Sasin assumes about it, in five guided minutes.",
        )
        instead.add_argument(
            "--errors",
            action="store_true",
            help="Print the tracebacks of failed timers and updates. They can reveal roles.",
        )

    def handle(self, *args: Any, errors: bool, live: bool, **options: Any) -> None:
        if live:
            self._check_live()
        elif errors:
            with explaining_database_errors():
                self.stdout.write(redact("\n".join(stored_errors())) or "No errors are stored.")
        else:
            self._examine()

    def _examine(self) -> None:
        styles = {"ok": self.style.SUCCESS, "note": self.style.WARNING, "FAIL": self.style.ERROR}
        failures = 0
        for verdict, subject, text in examine():
            self.stdout.write(f"{styles[verdict](verdict.ljust(5))} {subject:<11} {redact(text)}")
            failures += verdict == "FAIL"
        if failures:
            raise CommandError(f"Failed checks: {failures}.")

    def _check_live(self) -> None:
        """Only the report goes to standard output, so that it can be kept in a file."""
        report = Report()
        try:
            run(Terminal(FileIO(0, closefd=False), sys.stderr), report)
        except KeyboardInterrupt:
            report.stopped = "Ctrl-C"
            raise
        finally:
            if report.findings:
                print("This report is safe to publish:\n", file=sys.stderr)
                self.stdout.write(report.text())
        if problems := report.count("DIFFERS") + report.count("FAILED"):
            raise CommandError(
                f"Not as expected: {problems}. Please put the report in a bug report."
            )
