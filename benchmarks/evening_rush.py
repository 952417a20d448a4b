"""Rooms that all collect at 21:00, and quick matches beside them. Time is virtual.

python -m benchmarks.evening_rush [--rooms 1000] [--seats 7] [--quick 3]
"""

import argparse
import asyncio
import os
import statistics
import threading
from contextlib import ExitStack
from typing import Any

import django
from django.core.management import call_command


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=1000)
    parser.add_argument("--seats", type=int, default=7)
    parser.add_argument("--quick", type=int, default=3, help="quick matches of four people")
    asked = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    call_command("migrate", verbosity=0)
    report(asked, measure(asked))


def measure(asked: argparse.Namespace) -> Any:
    from django.conf import settings

    from telegrambot.client.bot import make_bot
    from telegrambot.emulator import Telegram, serve
    from telegrambot.runtime.celery_threads import Worker
    from tests.support.rush import evening_rush
    from tests.support.world import Rig, World

    settings.SASIN_RATE_LIMITS = False  # Until the tables are set.
    loop, worker, telegram = asyncio.new_event_loop(), Worker(), Telegram()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    worker.start()
    with ExitStack() as exits:
        exits.callback(worker.stop)
        url = exits.enter_context(serve(telegram))
        rig = Rig(telegram, url, make_bot(telegram.token, url), loop)
        rig.call(rig.bot.initialize())
        exits.callback(lambda: rig.call(rig.bot.shutdown()))
        world = exits.enter_context(World(rig))
        return evening_rush(world, asked.rooms, asked.seats, asked.quick)


def report(asked: argparse.Namespace, figures: Any) -> None:
    def spread(delays: list[float]) -> str:
        if not delays:
            return "none"
        median = statistics.median(delays)
        return f"median {median:.2f} s, longest {max(delays):.2f} s of {len(delays)}"

    print(f"{asked.rooms} rooms of {asked.seats}, and {asked.quick} quick matches")
    print(f"Messages and edits:        {figures.messages}")
    print(f"Most in one second:        {figures.most_in_a_second}")
    print(f"Refused with 429:          {figures.refused_for_flooding}")
    print(f"Last note delivered after: {figures.seconds_until_all_notes:.0f} s")
    print(f"Least time to write:       {figures.least_seconds_to_write / 3600:.2f} h")
    print(f"Quick tap to its edit:     {spread(figures.tap_delays)}")
    print(f"Quick collection to notes: {spread(figures.note_delays)}")
    print(f"All collections, real:     {figures.real_seconds_collecting:.1f} s")


if __name__ == "__main__":
    main()
