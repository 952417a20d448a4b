import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import translation

from gamecore import names, records
from gamecore.queries import holders
from gamecore.rules.base import Onlooker
from gamecore.site.languages import language_names
from telegrambot.games.registry import TELEGRAM_GAMES, game_title
from telegrambot.text import _, blocks, plain


class Command(BaseCommand):
    help = "Replay match records and tell each one's story. It needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help="one record, or one a line")
        parser.add_argument("--json", action="store_true", help="print one report a line instead")
        parser.add_argument("--language", choices=language_names(), default="en")

    def handle(self, *args: Any, files: list[str], language: str, **options: Any) -> None:
        try:
            for file in files:
                for record in records.read_records(file):
                    played = records.replay(record)
                    with translation.override(language):
                        text = (
                            json.dumps(played.report)
                            if options["json"]
                            else _story(played, voided=record.get("voided") is True)
                        )
                    self.stdout.write(text)
        except records.RecordError as error:
            raise CommandError(error) from None


def _story(played: records.Replay, *, voided: bool) -> str:
    rules, labels = played.rules, list[str]()
    for name in played.names:
        labels.append(names.unique_label(names.clean_label(name), labels))
    for seat, before in enumerate(played.names_before):
        labels[seat] = holders.joined([*map(names.clean_label, before), labels[seat]])
    view = rules.view(played.state, Onlooker.ALL_SEEING)
    unfinished = None if rules.outcome(played.state) else _("The record stops before the end.")
    void = _("🚫 This result was voided.") if voided else None
    story = TELEGRAM_GAMES[rules.key].story(view, labels)
    return plain(blocks(game_title(rules.key), story, unfinished, void)) + "\n\n"
