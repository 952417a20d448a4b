"""Django's own command, with a backup first. Every start migrates through it."""

from typing import Any

from django.core.management import CommandParser
from django.core.management.commands import migrate
from django.db.models.signals import pre_migrate

from telegrambot.operations.backups import before_migration


class Command(migrate.Command):
    help = "Back up the database, then bring its tables up to date."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--no-backup", action="store_true", help="Do not back up first.")

    def handle(self, *args: Any, **options: Any) -> None:
        def back_up(plan: list[object], **signal: object) -> None:
            pre_migrate.disconnect(back_up)  # It is sent once for each app.
            if plan and not options["no_backup"]:
                before_migration.take()

        pre_migrate.connect(back_up)
        try:
            super().handle(*args, **options)
        finally:
            pre_migrate.disconnect(back_up)
