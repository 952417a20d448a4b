import socket
from argparse import ArgumentParser
from typing import Any

from telegrambot.operations import startup
from telegrambot.runtime.commands import PartCommand, add_address_arguments


class Command(PartCommand):
    help = "Serve the panel, the webhook, /healthz and /metrics. Start as many as you like."
    part = "web"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_arguments(parser)
        parser.add_argument(
            "--share-port",
            action="store_true",
            help="Let several web processes listen on one port (Linux).",
        )

    def open_listener(self, options: dict[str, Any]) -> socket.socket:
        startup.check_webhook_address()
        return startup.listen(options["host"], options["port"], shared=options["share_port"])
