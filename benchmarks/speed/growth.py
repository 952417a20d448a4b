"""Whether the process grows while matches come and go, each with a new group and a new person."""

import time
from collections.abc import Collection, Iterator

from benchmarks.speed.plan import Row
from benchmarks.speed.rig import Rig, introduce, resident_megabytes
from gamecore.db.transaction import writing
from gamecore.models import Match
from telegrambot.models import Outgoing
from tools.cluster import PATIENCE_SECONDS, READING_SECONDS, wait_until

BATCHES = 10
WARM_UP_BATCHES = 3
# Resident memory wanders by about this much under a steady load.
NOISE_MEGABYTES = 2


def measure(rig: Rig, wanted: Collection[str]) -> Iterator[Row]:
    matches, sizes = rig.size.growth_matches, []
    with rig.sasin() as process:
        for _batch in range(WARM_UP_BATCHES + BATCHES):
            _play(rig, matches // BATCHES)
            sizes.append(resident_megabytes(process.pid))
    first, half_way, last = sizes[WARM_UP_BATCHES - 1 :: BATCHES // 2]
    yield Row(
        f"Memory over {matches:,} matches",
        f"{first:.1f} MB before, {half_way:.1f} half-way, {last:.1f} after",
        f"no growth (under {NOISE_MEGABYTES} MB)",
        last - first < NOISE_MEGABYTES,
    )


def _play(rig: Rig, count: int) -> None:
    """From /new to the result: one turn of Death Note against three computer players."""
    parties = [rig.party(1) for _match in range(count)]
    with writing():
        rooms = [introduce(party, options={"deathnote": {"max_turns": 1}})[0] for party in parties]
    for party in parties:
        party.users[0].say(f"/new@{rig.telegram.bot_username} deathnote", party.group)
    wait_until(lambda: all(party.group.bot_messages for party in parties), "the lobbies")
    matches = Match.objects.filter(room__in=rooms)
    codes = dict(matches.values_list("room__chat_id", "code"))
    for data in ("bots:{}:3", "begin:{}", "g:{}:1:blank", "ready:{}:1:1"):
        taps = []
        for party in parties:
            (user,) = party.users
            message = (user if data.startswith(("g:", "ready:")) else party.group).last
            taps.append(user.tap(message, data=data.format(codes[party.group.id])))
        for tap in taps:
            tap.wait(PATIENCE_SECONDS)
        rig.wait_for_outbox()
        time.sleep(READING_SECONDS)
    wait_until(lambda: matches.filter(status=Match.Status.ENDED).count() == count, "the results")
    with writing():  # Nobody is watching, so the ending need not be paced.
        Outgoing.objects.filter(pause__gt=0).update(pause=0)
    rig.wait_for_outbox()
    rig.telegram.clear_calls()
