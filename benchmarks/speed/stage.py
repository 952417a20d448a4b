"""Gives one module of measures a scratch folder, a database and an emulator."""

import os
import tempfile
from collections.abc import Collection
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

import django

from benchmarks.speed.plan import DATABASES, Size
from telegrambot.emulator import Telegram, serve
from tools import servers
from tools.cluster import environment


def run_stage(module: str, database: str, wanted: Collection[str], size: Size) -> None:
    with ExitStack() as exits:
        folder = Path(exits.enter_context(tempfile.TemporaryDirectory(prefix="sasin-speed-")))
        telegram = Telegram()
        env = environment(
            folder / "data",
            TELEGRAM_API_URL=exits.enter_context(serve(telegram)),
            TELEGRAM_BOT_TOKEN=telegram.token,
        )
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed Sasin has its bytecode.
        if database == "postgres":
            env["DATABASE_URL"] = exits.enter_context(servers.postgres()).url
            env["CELERY_BROKER_URL"] = exits.enter_context(servers.redis()).url
        os.environ.clear()
        os.environ.update(env, DJANGO_SETTINGS_MODULE="gamecore.site.settings")
        django.setup()
        from benchmarks.speed.rig import Rig  # It needs Django's models.

        rig = Rig(telegram, folder, env, DATABASES[database], size)
        for row in import_module(f"benchmarks.speed.{module}").measure(rig, wanted):
            print(row, flush=True)
