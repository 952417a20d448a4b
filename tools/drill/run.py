"""One drill from start to end."""

import json
import math
import re
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path
from random import Random

from anyio.from_thread import start_blocking_portal

from telegrambot.emulator import Telegram, serve
from tools import servers
from tools.cluster import Cluster, wait_until
from tools.drill import checks, clock, faults, program
from tools.drill.evidence import Evidence, accepted_by_chat, query, stamp_true_times, stored_matches
from tools.drill.https import serve_https
from tools.drill.pages import Web, browsing
from tools.drill.parties import Party
from tools.drill.people import Guest

VARIABLES = {"SASIN_RATE_LIMITS": "off", "SASIN_LOG_FORMAT": "json"}
MATCHES_AT_ONCE = 50
LONG_OUTAGES_FROM = 40
GLANCE_SECONDS = 0.1
# With no new message in any chat for this long, the matches that are left count as stuck.
STUCK_SECONDS = 90
TIMER_LOGGER = "gamecore.actions.timer_handlers"
STEP_NOTICED = "The system clock has stepped back"
DEADLOCK = re.compile(r"deadlock detected.*?(?=\n[^\n]*HINT:)", re.DOTALL)


@dataclass(frozen=True)
class Report:
    injected: Counter[str]
    verdicts: list[checks.Verdict]
    seconds: float
    played: Counter[str] = field(default_factory=Counter)
    """What shows that each way of playing, and each fault, really reached Sasin."""

    @property
    def failed(self) -> list[str]:
        return [verdict.claim for verdict in self.verdicts if verdict.problems]


class Evening:
    """The parties play on one thread, while another admits them and causes the disruptions."""

    def __init__(self, telegram: Telegram, parties: list[Party], web: Web) -> None:
        self._telegram, self._parties, self._web = telegram, parties, web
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
                party.step(self._web)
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
    injected, false_clock = Counter[str](), clock.FalseClock(folder / "clock")
    https_port = servers.free_port()
    variables = VARIABLES | {
        "SASIN_PUBLIC_URL": f"https://127.0.0.1:{https_port}",
        clock.VARIABLE: str(false_clock.path),
        program.WITHOUT_VARIABLE: without or "",
    }

    def tell(disruption: str) -> None:
        injected[disruption] += 1
        counts = f"{len(evening.playing)} playing, {sum(party.over for party in parties)} over"
        progress(f"{time.monotonic() - began:4.0f} s  {disruption} ({counts})")

    with ExitStack() as exits:
        database = exits.enter_context(servers.postgres(durable=False))
        broker = exits.enter_context(servers.redis())
        cluster = Cluster(
            *(exits.enter_context(serve(telegram)), telegram.token, database.url, broker.url),
            variables=variables,
            program=program.COMMAND,
            folder=folder,
        )
        saboteur = faults.Saboteur(cluster, database, broker, false_clock, random)
        disruptions = saboteur.plan(long_outages=matches >= LONG_OUTAGES_FROM)
        false_clock.shift(sum(d.step_back for d in disruptions) - faults.BEHIND_AT_LAST_SECONDS)
        portal = exits.enter_context(start_blocking_portal())
        exits.callback(portal.call, portal.stop, True)  # Pages that are still open are cancelled.
        https = portal.call(serve_https, https_port, cluster.address, folder)
        exits.callback(portal.call, https.close)
        exits.enter_context(cluster)
        stamp_true_times(database.url)
        web = exits.enter_context(browsing(portal, cluster.address))
        evening = Evening(telegram, parties, web)
        troubles = faults.inject_telegram_faults(telegram, random)
        evening.run(disruptions, random, tell)
        telegram.faults.clear()
        injected.update({name: sum(f.hits for f in kind) for name, kind in troubles.items()})
        evidence = _gather(telegram, parties, cluster, database.url)
        evidence.errors += DEADLOCK.findall(database.log.read_text())
        if failures := web.statuses[HTTPStatus.INTERNAL_SERVER_ERROR]:
            evidence.errors.append(f"{failures} requests to the live table failed")
    injected["update unreadable"] = len(evidence.unreadable)
    played = _count_play(parties, evidence, web)
    return Report(injected, checks.judge(evidence), time.monotonic() - began, played)


def _count_play(parties: list[Party], evidence: Evidence, web: Web) -> Counter[str]:
    seated = {person for match in evidence.matches for person in match.people.values()}
    played = Counter[str]()
    for person in (person for party in parties for person in party.people):
        played["guests seated"] += isinstance(person, Guest) and person.user.id in seated
        played["double taps in a lobby"] += person.double_taps_in_lobby
        for press in person.presses:
            place = "in a chat" if press.update_id is not None else "on the live table"
            played[f"double taps {place}"] += press.second_half
            if press.confirmed and not press.second_half:
                played[f"taps confirmed {place}"] += 1
                played["taps confirmed to guests"] += isinstance(person, Guest)
    played["streams that broke"] = web.broken_streams
    played["steps back that Sasin corrected"] = "".join(evidence.logs.values()).count(STEP_NOTICED)
    return played


def _gather(telegram: Telegram, parties: list[Party], cluster: Cluster, url: str) -> Evidence:
    unsent = "SELECT screen, status, error FROM telegrambot_outgoing WHERE status "
    with suppress(TimeoutError):
        wait_until(
            lambda: not telegram.pending_updates and not query(url, unsent + "= 'pending'"),
            "the queues to empty",
            STUCK_SECONDS,
        )
    people = [person for party in parties for person in party.people]
    tapped = {press.update_id for person in people for press in person.presses if press.update_id}
    guests = {(p.group.id, guest.name): guest.user.id for p in parties for guest in p.guests}
    unreadable = [update_id for party in parties for update_id in party.unreadable_updates]
    with telegram.lock:
        confirmed = tapped - set(telegram.state.pending)
    stored = query(url, "SELECT update_id FROM telegrambot_receivedupdate")
    set_aside = query(url, "SELECT update_id, traceback FROM telegrambot_failedupdate")
    return Evidence(
        groups=[party.group.id for party in parties],
        matches=stored_matches(url, guests),
        presses={person.user.id: person.presses for person in people},
        idled={(person.user.id, person.idle_in) for person in people if person.idle_in},
        calls=accepted_by_chat(telegram.calls()),
        lost_updates=sorted(confirmed - {row["update_id"] for row in stored}),
        errors=[
            *(
                f"Update {row['update_id']} was set aside:\n{row['traceback']}"
                for row in set_aside
                if row["update_id"] not in unreadable
            ),
            *(f"Not sent: {row}" for row in query(url, unsent + "IN ('pending', 'failed')")),
            *_crashes(cluster),
        ],
        drawings={person.user.id: person.drawings for person in people},
        unreadable=unreadable,
        set_aside=[row["update_id"] for row in set_aside],
        logs={process.log.stem: process.log.read_text() for process in cluster.processes},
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
