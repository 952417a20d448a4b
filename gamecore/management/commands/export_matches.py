import json
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from gamecore.models import Match
from gamecore.queries.exports import records_of


class Command(BaseCommand):
    help = "Print one record a line for each match that was played to its end."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.SASIN_PLAYGROUND and self.stderr.isatty():
            self.stderr.write("TELEGRAM_BOT_TOKEN is not set, so these are the playground's.")
        # Escapes are the same bytes in every encoding that a redirection on Windows may use.
        escaped = getattr(self.stdout, "encoding", None) not in (None, "utf-8")
        record = None
        try:
            for record in records_of(Match.objects.order_by("ended_at", "pk")):
                self.stdout.write(json.dumps(record, ensure_ascii=escaped))
        except DatabaseError as error:
            cause = str(error).strip().splitlines()[0]
            raise CommandError(
                f"Cannot read the matches ({cause}). Check DATABASE_URL, or run `sasin migrate`."
            ) from None
        if record is None:
            self.stderr.write("No match has been played to its end, so there is no record.")
