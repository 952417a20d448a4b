import locale
from argparse import ArgumentParser
from ipaddress import IPv4Address
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils import translation

from gamecore.actions.community import parties
from gamecore.actions.hosting import big_screens
from gamecore.refusal import Refusal
from gamecore.site.languages import language_names, listed_language
from telegrambot.operations import pulses, startup, wifi
from telegrambot.runtime.commands import run_parts
from telegrambot.text import plain_text
from telegrambot.web import addresses


class Command(BaseCommand):
    help = "Let friends on this Wi-Fi play from their phones, with no Telegram and no token."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--address", type=IPv4Address, help="This computer's on the Wi-Fi. Found by itself.")
        add("--port", type=int, default=8001, help="For the phones and the big screen.")
        add("--playground-port", type=int, default=8000, help="For the panel too, on loopback.")
        add("--language", choices=language_names(), help="Of a new party's big screen.")
        add("--new", action="store_true", help="Leave the last party, and make new links.")

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.SASIN_PLAYGROUND:
            raise CommandError(
                "A party runs without TELEGRAM_BOT_TOKEN. With a bot, tap Invite guests in a lobby."
            )
        address = options["address"] or wifi.own_address()
        if address.is_unspecified:
            raise CommandError("The links need one address. Leave --address out to have it found.")
        with (
            startup.lock_data_dir(),
            startup.listen(str(address), options["port"]) as for_phones,
            startup.listen("127.0.0.1", options["playground_port"], "--playground-port") as local,
        ):
            startup.prepare_database()
            settings.PARTY_URL = f"http://{address}:{for_phones.getsockname()[1]}"
            language = options["language"] or _own_language()
            run_parts(
                pulses.PARTS, local, lambda _bot: self._open(language, options["new"]), for_phones
            )
        self.stdout.write("Sasin has stopped. A running match goes on at the next `sasin party`.")

    def _open(self, language: str, afresh: bool) -> None:
        with translation.override(language):
            try:
                key = parties.start(plain_text("Party"), language, afresh=afresh)
            except Refusal as refusal:
                if refusal.code != "maintenance":
                    raise
                raise CommandError("Maintenance is on. To end it: sasin maintenance off") from None
        screen = big_screens.find(key)
        assert screen is not None
        invitation = addresses.invitation_of(screen.match)
        lines = (
            "Sasin is running. Ctrl-C stops it.",
            f"Big screen  {addresses.big_screen(key)}",
            "            Open it on this computer or a TV. It shows a QR code for the phones.",
            f"Phones      {invitation}",
            "            The first to join is the host.",
            f"Playground  {settings.SASIN_PUBLIC_URL}/play/  (only on this computer)",
            f"Admin       {settings.SASIN_PUBLIC_URL}/admin/  (only on this computer)",
            f"            {startup.sign_in_advice()}",
        )
        if invitation and self.stdout.isatty():
            segno.make_qr(invitation).terminal(compact=True, border=2)
        self.stdout.write("\n  ".join(lines))
        self.stdout.flush()


def _own_language() -> str:
    """From "ko_KR", or Windows's "Korean_Korea"."""
    return listed_language((locale.getlocale()[0] or "")[:2].lower())
