"""How long the replay takes to answer for the largest matches, on a scratch SQLite database.

python -m benchmarks.replay
"""

import statistics
import time
from random import Random
from typing import Any

from django.core.management import call_command

from benchmarks.scratch import scratch_sasin

REQUESTS = 40


def main() -> None:
    with scratch_sasin():
        call_command("migrate", verbosity=0)
        print("| Match | Page | Median ms | p95 ms | CPU ms | Queries |\n|---|---|--:|--:|--:|--:|")
        measure()


def measure() -> None:
    from django.contrib.auth.models import User
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    player, admin = Client(HTTP_HOST="localhost"), Client(HTTP_HOST="localhost")
    admin.force_login(User.objects.create_superuser("owner"))
    for title, match, steps in matches():
        for page, client, address in (
            ("Players'", player, f"/replay/{match.replay_key}/?"),
            ("Admins'", admin, f"/admin/matches/{match.code}/?"),
            ("Admins', whole timeline", admin, f"/admin/matches/{match.code}/?log=all&"),
        ):
            with CaptureQueriesContext(connection) as queries:
                client.get(f"{address}step={steps}")
            count, taken, cpu = len(queries), [], time.process_time()
            for step in Random(1).choices(range(steps // 2, steps + 1), k=REQUESTS):
                began = time.perf_counter()
                assert client.get(f"{address}step={step}").status_code == 200
                taken.append((time.perf_counter() - began) * 1000)
            figures = (
                statistics.median(taken),
                statistics.quantiles(taken, n=20, method="inclusive")[-1],
                (time.process_time() - cpu) * 1000 / REQUESTS,
                count,
            )
            print(f"| {title} | {page} | {' | '.join(f'{n:.0f}' for n in figures)} |", flush=True)


def matches() -> Any:
    from django.http import QueryDict

    from adminpanel.replay.playback import replay_of
    from gamecore.models import TimelineEntry
    from tests.adminpanel.replay import stored

    labels, options = [f"Player {number}" for number in range(20)], {"target": 50}
    crowded = stored.longest_deathnote(labels)
    long = stored.store("phantom", labels[:4], stored.at_random("phantom", 4, options), options)
    for title, match in (("Death Note, 20 players, 20 turns", crowded), ("Phantom to 50", long)):
        seats = list(match.seats.all())
        TimelineEntry.objects.bulk_create(
            TimelineEntry(
                match=match,
                seat=seats[move.seat_number],
                phase=move.phase,
                kind="delivered",
                data={"screen": f"{match.game}.reminder"},
                created_at=move.created_at,
            )
            for move in match.moves.exclude(seat_number=None)
        )
        yield f"{title} ({match.move_count} moves)", match, replay_of(match, QueryDict()).steps


if __name__ == "__main__":
    main()
