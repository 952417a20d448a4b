"""Times another room's taps while a room with a long history has a void, and then a /forgetme.

Run as `python -m benchmarks.standings [MATCHES]`. It starts `sasin run` on a scratch SQLite
database, against the emulator.
"""

import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial
from itertools import cycle

import httpx

from benchmarks.scratch import scratch_sasin
from telegrambot.emulator import Tap, Telegram, User, serve
from tools.cluster import PATIENCE_SECONDS, SASIN, Process, wait_until
from tools.servers import free_port

PEOPLE = 7
PLAYED = 20
LIMIT_SECONDS = 0.5
PAUSE_SECONDS = 0.1
QUIET_SECONDS = 5


def main(count: int) -> int:
    telegram, port = Telegram(), free_port()
    bot = {"TELEGRAM_BOT_TOKEN": telegram.token, "SASIN_RATE_LIMITS": "off"}
    with (
        serve(telegram) as url,
        scratch_sasin(TELEGRAM_API_URL=url, **bot) as (folder, env),
        Process((*SASIN, "run", "--port", str(port)), env, folder / "log") as sasin,
    ):
        sasin.start().stop()  # It makes the database.
        regulars = [telegram.add_user(f"Regular {n}", started=True) for n in range(PEOPLE)]
        first_match = fill(telegram, regulars, count)
        sasin.start()
        tap = seat_neighbour(telegram)
        jobs: dict[str, Callable[[], object]] = {
            "Nothing": partial(time.sleep, QUIET_SECONDS),
            "Voiding the first match": partial(void, f"http://127.0.0.1:{port}", first_match),
            "`/forgetme`": partial(forget, regulars[0]),
        }
        print(f"| With {count:,} matches | Done in, s | Taps | Median, ms | Longest, ms |")
        print("|---|---:|---:|---:|---:|")
        longest = max(report(name, job, tap) for name, job in jobs.items())
    return int(longest > LIMIT_SECONDS)


def fill(telegram: Telegram, regulars: list[User], count: int) -> str:
    """Plays a few matches, and copies their seats and results. Returns the first one's code."""
    from gamecore.db.transaction import writing
    from gamecore.models import Match, Player, Result, Seat
    from telegrambot.models import Outgoing
    from tests.support.standings import ended, random_moves, room

    with writing():
        club = room(telegram.add_group("Club", regulars).id)
        players = [Player.objects.create(telegram_id=one.id, name=one.name) for one in regulars]
        played = [
            ended(club, players, random_moves("deathnote", PEOPLE, seed)) for seed in range(PLAYED)
        ]
        Outgoing.objects.all().delete()
        code, latest = played[0].code, played[-1].ended_at
        originals = [(match, [*match.seats.all()], [*match.results.all()]) for match in played]
        for number, (match, seats, results) in zip(range(PLAYED, count), cycle(originals)):
            match.pk, match.code, match.replay_key = None, f"COPY{number}", None
            match.ended_at = latest + timedelta(microseconds=number)
            Match.objects.bulk_create([match])
            for row in (*seats, *results):
                row.pk, row.match = None, match
            Seat.objects.bulk_create(seats)
            Result.objects.bulk_create(results)
    return str(code)


def seat_neighbour(telegram: Telegram) -> Callable[[], Tap]:
    """Somebody in another group's match. Returns the tap that rewrites their note."""
    from benchmarks.speed.rig import Party, begin, has_backlog
    from benchmarks.speed.taps import writer_at

    users = [telegram.add_user(f"Neighbour {n}", started=True) for n in range(PEOPLE)]
    party = Party(telegram.add_group("Next door", users), users)
    table = begin(party)
    telegram.add_user("Passer-by", started=True).say("/help")  # Wakes the sender.
    wait_until(lambda: not has_backlog(), "the notes")
    return writer_at(party, table).tap


def void(address: str, code: str) -> None:
    from django.contrib.auth.models import User as Operator
    from django.test import Client

    from gamecore.models import Match, Recount

    browser, token = Client(), "x" * 32
    browser.force_login(Operator.objects.get())
    httpx.post(
        f"{address}/admin/matches/{code}/void/",
        data={"reason": "A benchmark", "csrfmiddlewaretoken": token},
        cookies={"sessionid": browser.cookies["sessionid"].value, "csrftoken": token},
        timeout=PATIENCE_SECONDS,
        trust_env=False,
    )
    assert Match.objects.get(code=code).voided
    wait_until(lambda: not Recount.objects.exists(), "the recount", 3600)


def forget(user: User) -> None:
    from gamecore.models import Erasure, Seat

    user.say("/forgetme")
    wait_until(lambda: user.find(button="Erase me"), "the question")
    user.tap(user.last, "Erase me").done.wait(PATIENCE_SECONDS)
    wait_until(lambda: not Erasure.objects.exists(), "the erasing", 3600)
    assert not Seat.objects.filter(label=user.name).exists()


def report(name: str, job: Callable[[], object], tap: Callable[[], Tap]) -> float:
    """Taps for as long as the job takes. Returns the longest wait for an answer."""
    began, waits = time.monotonic(), []
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(job)
        while not running.done():
            tapped = time.monotonic()
            tap().done.wait(PATIENCE_SECONDS)
            waits.append(time.monotonic() - tapped)
            time.sleep(PAUSE_SECONDS)
        running.result()
    median, longest = statistics.median(waits), max(waits)
    figures = f"{time.monotonic() - began:.0f} | {len(waits)} | {median * 1000:.0f}"
    print(f"| {name} | {figures} | {longest * 1000:,.0f} |", flush=True)
    return longest


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000))
