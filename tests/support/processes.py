"""Sasin as real processes."""

import subprocess
from contextlib import ExitStack

from telegrambot.emulator import Telegram, serve
from tools.cluster import PATIENCE_SECONDS, ROOT, SASIN, Process, environment


class Machine:
    """An emulator, a data folder, and the processes that a test starts on them."""

    def __init__(self, folder):
        self.folder = folder
        self.telegram = Telegram()
        self._exits = ExitStack()
        self._started = 0

    def __enter__(self):
        self.api_url = self._exits.enter_context(serve(self.telegram))
        self.env = environment(
            self.folder / "data",
            TELEGRAM_API_URL=self.api_url,
            TELEGRAM_BOT_TOKEN=self.telegram.token,
            SASIN_RATE_LIMITS="off",
            PYTHONPATH=str(ROOT),
        )
        return self

    def __exit__(self, *error):
        self._exits.close()

    def start(self, *arguments, wait=True, program=SASIN, **variables):
        self._started += 1
        log = self.folder / f"{self._started}.log"
        process = Process([*program, *map(str, arguments)], self.env | variables, log)
        return self._exits.enter_context(process).start(wait=wait)

    def sasin(self, *arguments, **variables):
        return subprocess.run(
            [*SASIN, *map(str, arguments)],
            env=self.env | variables,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
        )
