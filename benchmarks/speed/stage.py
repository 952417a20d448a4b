"""Gives one module of measures a scratch folder, a database and an emulator."""

from collections.abc import Collection
from contextlib import ExitStack
from importlib import import_module

from benchmarks.scratch import scratch_sasin
from benchmarks.speed.plan import DATABASES, Size
from telegrambot.emulator import Telegram, serve
from tools import servers


def run_stage(module: str, database: str, wanted: Collection[str], size: Size) -> None:
    with ExitStack() as exits:
        telegram = Telegram()
        url = exits.enter_context(serve(telegram))
        settings = {"TELEGRAM_API_URL": url, "TELEGRAM_BOT_TOKEN": telegram.token}
        port = servers.free_port()
        if module == "tables":  # Without an HTTPS address, no message offers the table.
            settings["SASIN_PUBLIC_URL"] = f"https://127.0.0.1:{port}"
        if database == "postgres":
            settings["DATABASE_URL"] = exits.enter_context(servers.postgres()).url
            settings["CELERY_BROKER_URL"] = exits.enter_context(servers.redis()).url
        folder, env = exits.enter_context(scratch_sasin(**settings))
        from benchmarks.speed.rig import Rig  # It needs Django's models.

        rig = Rig(telegram, folder, env, DATABASES[database], size, port)
        for row in import_module(f"benchmarks.speed.{module}").measure(rig, wanted):
            print(row, flush=True)
