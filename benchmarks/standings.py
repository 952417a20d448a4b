"""Times counting one more match, and counting a room's whole history again.

Run as `python -m benchmarks.standings [MATCHES]`. It uses a scratch SQLite database.
"""

import os
import statistics
import sys
import time

import django


def main(count: int) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("SASIN_TEST_DATABASE_URL", None)
    django.setup()
    from django.core.management import call_command

    from gamecore.actions import standings
    from tests.support.standings import finish, people, played, random_moves, room

    call_command("migrate", verbosity=0)
    club, players = room(), people(7)
    games = [random_moves("deathnote", len(players), seed) for seed in range(20)]
    matches, endings = [], []
    for number in range(count):
        match = played(club, players, games[number % len(games)])
        start = time.process_time()
        matches.append(finish(match))
        endings.append(time.process_time() - start)
    start = time.process_time()
    standings.set_voided(matches[0], True)
    print(f"Ending a match of seven, median: {statistics.median(endings) * 1000:.0f} ms of CPU")
    print(f"Voiding the first of {count}: {time.process_time() - start:.2f} s of CPU")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 300)
