from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from telegrambot.client.bot import make_bot
from telegrambot.operations import bot_switch, identity, startup
from telegrambot.runtime.commands import run_async


class Command(BaseCommand):
    help = "Hand this database to the bot of TELEGRAM_BOT_TOKEN. Stop Sasin first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--same",
            action="store_true",
            help="For a database from 1.0.0: it is this bot's already, so only record that.",
        )

    def handle(self, *args: Any, same: bool, **options: Any) -> None:
        if settings.SASIN_PLAYGROUND:
            raise CommandError("Set TELEGRAM_BOT_TOKEN to the new bot's token.")
        with startup.exclusive_use():
            startup.prepare_database(any_bot=True)
            groups = [] if same else bot_switch.groups_in_play()
            name, joined = run_async(_ask_telegram(groups))
            if same or identity.stored_bot_id() == identity.token_bot_id():
                identity.claim()
                self.stdout.write(f"This database is @{name}'s. Nothing had to move.")
                return
            waiting = bot_switch.switch(identity.token_bot_id(), joined)
        self.stdout.write(
            f"This database is now @{name}'s. Start Sasin, and ask each group to add that bot "
            f"and each player to press Start. Matches and lobbies that wait for it: {waiting:,}."
        )


async def _ask_telegram(groups: list[int]) -> tuple[str, set[int]]:
    """The bot's name, and the groups that it is in."""
    with startup.explaining_telegram_errors():
        async with make_bot() as bot:
            return bot.username, await identity.known_chats(bot, groups)
