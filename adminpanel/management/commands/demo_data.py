from argparse import ArgumentParser
from random import Random
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from adminpanel.demo import history
from telegrambot.operations import startup

DEFAULT_MATCHES = 200
MAX_MATCHES = 20_000


class Command(BaseCommand):
    help = "Fill the playground with a history of matches that computer players play now."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--matches", type=int, default=DEFAULT_MATCHES, metavar="N")
        parser.add_argument("--seed", type=int, help="The same seed plays the same matches.")

    def handle(self, *args: Any, matches: int, seed: int | None, **options: Any) -> None:
        if not settings.SASIN_PLAYGROUND:
            raise CommandError("Demo data is for the playground only. Unset TELEGRAM_BOT_TOKEN.")
        if not 0 <= matches <= MAX_MATCHES:
            raise CommandError(f"--matches must be from 0 to {MAX_MATCHES:,}.")
        startup.prepare_database()
        if seed is None and history.is_current(matches):
            self.stdout.write(f"The playground has its {matches:,} demo matches already.")
            return
        with tqdm(total=matches, desc="Playing", unit=" matches", disable=None) as bar:
            history.invent(matches, Random(seed), bar.update)
        self.stdout.write(f"The playground has {matches:,} demo matches. See them at /admin/.")
