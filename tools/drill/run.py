"""One drill from start to end."""

import json
import math
import re
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random

from telegrambot.emulator import Telegram, serve
from tools import servers
from tools.cluster import SASIN, Cluster, wait_until
from tools.drill import checks, faults, safeguards
from tools.drill.evidence import Evidence, accepted_by_chat, query, stored_matches
from tools.drill.people import Party

VARIABLES = {"SASIN_RATE_LIMITS": "off", "SASIN_LOG_FORMAT": "json"}
MATCHES_AT_ONCE = 50
LONG_OUTAGES_FROM = 40
GLANCE_SECONDS = 0.1
# With no new message in any chat for this long, the matches that are left count as stuck.
STUCK_SECONDS = 90
TIMER_LOGGER = "gamecore.actions.timer_handlers"
DEADLOCK = re.compile(r"deadlock detected.*?(?=\n[^\n]*HINT:)", re.DOTALL)


@dataclass(frozen=True)
class Report:
    injected: Counter[str]
    verdicts: list[checks.Verdict]
    seconds: float

    @property
    def failed(self) -> list[str]:
        return [verdict.claim for verdict in self.verdicts if verdict.problems]


class Evening:
    """The parties play on one thread, while another admits them and causes the disruptions."""

    def __init__(self, telegram: Telegram, parties: list[Party]) -> None:
        self._telegram, self._parties = telegram, parties
        self._admitted = 0
        self._over = threading.Event()

    @property
    def playing(self) -> list[Party]:
        return [party for party in self._parties[: self._admitted] if not party.over]

    def run(
        self, disruptions: list[faults.Disruption], random: Random, tell: Callable[[str], None]
    ) -> None:
        with ThreadPoolExecutor(1) as thread:
            disrupting = thread.submit(self._disrupt, disruptions, random, tell)
            try:
                self._play(lambda: disrupting.done() and disrupting.result())
            finally:
                self._over.set()

    def _disrupt(
        self, disruptions: list[faults.Disruption], random: Random, tell: Callable[[str], None]
    ) -> bool:
        """Matches start between the disruptions, so that each one hits some on any machine."""
        for number, disruption in enumerate(disruptions, 1):
            while len(self.playing) > MATCHES_AT_ONCE and not self._over.wait(GLANCE_SECONDS):
                pass
            self._admitted = math.ceil(len(self._parties) * number / len(disruptions))
            if self._over.wait(random.uniform(1.5, 3)):
                break
            disruption.strike()
            tell(disruption.name)
        return True

    def _play(self, all_disrupted: Callable[[], bool]) -> None:
        seen, seen_at = 0, time.monotonic()
        while not all_disrupted() or self.playing:
            for party in self.playing:
                party.step()
            time.sleep(GLANCE_SECONDS)
            posted = sum(chat.last_message_id for chat in self._telegram.state.chats.values())
            if posted != seen or not self.playing:
                seen, seen_at = posted, time.monotonic()
            elif time.monotonic() - seen_at > STUCK_SECONDS:
                return


def drill(
    matches: int,
    seed: int,
    folder: Path,
    *,
    without: str | None = None,
    progress: Callable[[str], None] = lambda line: None,
) -> Report:
    """The processes' logs go to `folder`."""
    began, random = time.monotonic(), Random(seed)
    telegram = Telegram(call_log=None)
    parties = [Party(telegram, number, seed) for number in range(matches)]
    evening, injected = Evening(telegram, parties), Counter[str]()

    def tell(disruption: str) -> None:
        injected[disruption] += 1
        counts = f"{len(evening.playing)} playing, {sum(party.over for party in parties)} over"
        progress(f"{time.monotonic() - began:4.0f} s  {disruption} ({counts})")

    with (
        servers.postgres(durable=False) as database,
        servers.redis() as broker,
        serve(telegram) as url,
        Cluster(
            *(url, telegram.token, database.url, broker.url),
            variables=VARIABLES,
            program=safeguards.program_without(without) if without else SASIN,
            folder=folder,
        ) as cluster,
    ):
        saboteur = faults.Saboteur(cluster, database, broker, random)
        disruptions = saboteur.plan(long_outages=matches >= LONG_OUTAGES_FROM)
        troubles = faults.inject_telegram_faults(telegram, random)
        evening.run(disruptions, random, tell)
        telegram.faults.clear()
        injected.update({name: sum(f.hits for f in kind) for name, kind in troubles.items()})
        evidence = _gather(telegram, parties, cluster, database.url)
        evidence.errors += DEADLOCK.findall(database.log.read_text())
    return Report(injected, checks.judge(evidence), time.monotonic() - began)


def _gather(telegram: Telegram, parties: list[Party], cluster: Cluster, url: str) -> Evidence:
    unsent = "SELECT screen, status, error FROM telegrambot_outgoing WHERE status "
    with suppress(TimeoutError):
        wait_until(
            lambda: not telegram.pending_updates and not query(url, unsent + "= 'pending'"),
            "the queues to empty",
            STUCK_SECONDS,
        )
    people = [person for party in parties for person in party.people]
    tapped = {press.update_id for person in people for press in person.presses}
    with telegram.lock:
        confirmed = tapped - set(telegram.state.pending)
    stored = query(url, "SELECT update_id FROM telegrambot_receivedupdate")
    set_aside = query(url, "SELECT update_id, traceback FROM telegrambot_failedupdate")
    return Evidence(
        groups=[party.group.id for party in parties],
        matches=stored_matches(url),
        presses={person.user.id: person.presses for person in people},
        idled={(person.user.id, person.idle_in) for person in people if person.idle_in},
        calls=accepted_by_chat(telegram.calls()),
        lost_updates=sorted(confirmed - {row["update_id"] for row in stored}),
        errors=[
            *(f"Update {row['update_id']} was set aside:\n{row['traceback']}" for row in set_aside),
            *(f"Not sent: {row}" for row in query(url, unsent + "IN ('pending', 'failed')")),
            *_crashes(cluster),
        ],
    )


def _crashes(cluster: Cluster) -> Iterator[str]:
    for process in cluster.processes:
        if not process.alive:
            yield f"{process.log.stem} ended by itself:\n{process.output[-2000:]}"
        for line in process.log.read_text().splitlines():
            with suppress(ValueError):  # A kill can cut a line short.
                entry = json.loads(line)
                if entry["logger"] == TIMER_LOGGER and entry["level"] == "ERROR":
                    yield f"{process.log.stem}: {entry['message']}"
