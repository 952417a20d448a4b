"""The panel's pages over a large history on PostgreSQL.

python -m benchmarks.panel [--server postgres://postgres@127.0.0.1:5432] [--matches 100000]

It makes a database of its own on that server, as a superuser, and drops it afterwards.
"""

import argparse
import statistics
import time
from datetime import timedelta
from random import Random
from typing import Any

import psycopg

from benchmarks.scratch import scratch_sasin

DATABASE = "sasin_panel_benchmark"
PLAYED = 300
MATCHES_A_ROOM = 100
DAYS = 365
# The other copies have seats and results, but no moves, events or timeline.
WITH_HISTORY = 10
LIMIT_MS = 200
FIRST_VIEW = "Dashboard, first view after a restart"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default="postgres://postgres@127.0.0.1:5432")
    parser.add_argument("--matches", type=int, default=100_000)
    parser.add_argument("--requests", type=int, default=40, help="for each kind of page")
    parser.add_argument("--keep", action="store_true", help="keep the database, and reuse it")
    asked = parser.parse_args()
    with (
        psycopg.connect(f"{asked.server}/postgres", autocommit=True) as server,
        scratch_sasin(DATABASE_URL=f"{asked.server}/{DATABASE}"),
    ):
        try:
            if not server.execute(
                "SELECT 1 FROM pg_database WHERE datname = %s", [DATABASE]
            ).rowcount:
                server.execute(f"CREATE DATABASE {DATABASE} ENCODING 'UTF8' TEMPLATE template0")
                fill(asked.matches)
            measure(asked.requests)
        finally:
            if not asked.keep:
                server.execute(f"DROP DATABASE IF EXISTS {DATABASE} WITH (FORCE)")


def fill(matches: int) -> None:
    """Plays a few hundred matches, then copies them into many rooms and over a year."""
    from django.core.management import call_command

    from benchmarks.copying import copy_rows, execute
    from gamecore.models import (
        Entrant,
        Evening,
        EveningMatch,
        FormerHolder,
        Match,
        MatchEvent,
        MatchMove,
        Player,
        Rating,
        Result,
        Room,
        Seat,
        TimelineEntry,
        Tournament,
    )

    call_command("demo_data", matches=PLAYED, seed=1)
    Match.objects.filter(began_at=None).delete()  # The copies are numbered from the played ones.
    towns = max(matches // MATCHES_A_ROOM // Room.objects.count(), 1)
    copies = -(-matches // PLAYED) - 1
    began = f"now() - interval '{DAYS} days' * (1.0001 - (id + n * {PLAYED}) / {matches}.0)"
    ended = f"{began} + (ended_at - began_at)"
    dates = {"created_at": began, "began_at": began, "ended_at": ended}
    names = {"code": "code || n", "replay_key": "replay_key || n"}
    wanted = f"match_id + n * {PLAYED} <= {matches}"

    execute("SET session_replication_role = replica")  # No foreign key is checked.
    copy_rows(Room, "true", towns, towns, chat_id="chat_id - n * 100", title="title || ' ' || n")
    person = {"telegram_id": "telegram_id + n * 100", "name": "name || ' ' || n"}
    copy_rows(Player, "true", towns, towns, **person)
    copy_rows(Rating, "true", towns, towns)
    copy_rows(Match, f"id + n * {PLAYED} <= {matches}", copies, towns, **names, **dates)
    copy_rows(Seat, wanted, copies, towns)
    copy_rows(Result, wanted, copies, towns)
    earlier = {name: f"{name} - n * interval '1 day'" for name in ("began_at", "ended_at")}
    for gathering in (Evening, Tournament, Entrant):
        copy_rows(gathering, "true", copies, towns, **earlier)
    copy_rows(EveningMatch, wanted, copies, towns)
    of_a_copied_seat = f"(SELECT {wanted} FROM gamecore_seat WHERE gamecore_seat.id = seat_id)"
    copy_rows(FormerHolder, of_a_copied_seat, copies, towns)
    # One person in ten has had another name.
    renamed = "player_id % 10 = 0 AND id % 2 = 0"
    execute(
        f"UPDATE gamecore_seat SET label = 'Émile ' || player_id || 'e' WHERE {renamed}",
        "INSERT INTO gamecore_formername (player_id, name) "
        f"SELECT DISTINCT player_id, label FROM gamecore_seat WHERE {renamed}",
    )
    for model in (MatchMove, MatchEvent, TimelineEntry):
        copy_rows(model, f"{wanted} AND n % {WITH_HISTORY} = 0", copies, towns)
    execute("RESET session_replication_role", "VACUUM ANALYZE")


def measure(requests: int) -> None:
    from django.contrib.auth.models import User
    from django.core.cache import cache
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from gamecore.models import Match, MatchMove, Player, Room, Seat

    counts = (f"{model.objects.count():,}" for model in (Match, Seat, MatchMove, Player, Room))
    print("{} matches, {} seats, {} moves, {} players, {} rooms\n".format(*counts))
    client = Client(headers={"host": "localhost"})
    client.force_login(User.objects.get_or_create(username="timer", is_superuser=True)[0])
    client.cookies["zone"] = "Asia/Seoul"
    newest = Match.objects.latest("ended_at").pk
    print("| Page | Median, ms | p95, ms | Queries |\n|---|---:|---:|---:|")
    for name, addresses in pages(requests).items():
        with CaptureQueriesContext(connection) as queries:
            client.get(f"/admin/{addresses[0]}")
        count, taken = len(queries), []
        for number in range(requests):
            # As on a busy bot, today's figures are never the same twice.
            Match.objects.filter(pk=newest).update(voided=number % 2)
            if name == FIRST_VIEW:
                cache.clear()
            began = time.perf_counter()
            response = client.get(f"/admin/{addresses[number % len(addresses)]}")
            taken.append((time.perf_counter() - began) * 1000)
            assert response.status_code == 200, response.request
        p95 = statistics.quantiles(taken, n=20, method="inclusive")[-1]
        late = f" over {LIMIT_MS} ms" if p95 > LIMIT_MS else ""
        print(
            f"| {name} | {statistics.median(taken):.0f} | {p95:.0f} | {count} |{late}", flush=True
        )


def pages(count: int) -> dict[str, list[str]]:
    from django.utils import timezone

    from gamecore.models import (
        Evening,
        FormerName,
        Match,
        MatchMove,
        Player,
        Room,
        Seat,
        Tournament,
    )

    def some(rows: Any, field: str) -> list[Any]:
        return Random(1).choices(list(rows.order_by("pk").values_list(field, flat=True)), k=count)

    replayable = Match.objects.filter(pk__in=MatchMove.objects.filter(number=1).values("match"))
    months = [(timezone.now() - timedelta(days=30 * n)).date() for n in range(1, 12)]
    return {
        "List": [f"matches/?page={page}" for page in range(1, 21)],
        "List, filtered": [
            "matches/?status=running",
            "matches/?status=playing",
            "matches/?status=voided",
            "matches/?game=phantom&status=abandoned",
            *(f"matches/?ending=kira_killed&until={day}" for day in months),
        ],
        "Search by player": [f"matches/?q={name}" for name in some(Player.objects, "name")],
        "Search by room": [f"matches/?q={title}" for title in some(Room.objects, "title")],
        "Search by code": [f"matches/?q={code}" for code in some(Match.objects, "code")],
        "Search by former name": [
            f"matches/?q={name.lower()}" for name in some(FormerName.objects, "name")
        ],
        "Search by computer player": [
            f"matches/?q={label[2:]}" for label in some(Seat.objects.filter(player=None), "label")
        ],
        "Search by a row's words": [
            f"matches/?q={q}" for q in ("Practice", "Phantom", "Paused", "Kira arrested", months[5])
        ],
        "Search, one letter or no hit": [f"matches/?q={q}" for q in ("a", "1", "서", "zzz")],
        **{
            f"Replay, {game}": [
                f"matches/{code}/" for code in some(replayable.filter(game=game), "code")
            ]
            for game in ("deathnote", "phantom")
        },
        FIRST_VIEW: [""],
        "Dashboard, 30 days": [""],
        "Dashboard, 90 days": ["?days=90"],
        "Evenings": [f"evenings/?page={page}" for page in range(1, 21)],
        "A room's evenings": [f"evenings/?room={pk}" for pk in some(Room.objects, "pk")],
        "An evening": [f"evenings/{pk}/" for pk in some(Evening.objects, "pk")],
        "Tournaments": [f"tournaments/?page={page}" for page in range(1, 5)],
        "A tournament": [f"tournaments/{pk}/" for pk in some(Tournament.objects, "pk")],
        "Players": ["players/", "players/?q=Mina"],
        "Players by walk-outs": ["players/?order=lapses"],
        "A player": [f"players/{pk}/" for pk in some(Player.objects, "pk")],
        "Rooms": ["rooms/", "rooms/?q=Owls"],
        "A room": [f"rooms/{pk}/" for pk in some(Room.objects, "pk")],
    }


if __name__ == "__main__":
    main()
