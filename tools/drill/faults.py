"""What the drill breaks: Telegram's calls fail throughout, and our processes one at a time."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from telegrambot.emulator import Fault, Telegram
from tools.cluster import Cluster, Process, wait_until
from tools.drill.clock import FalseClock
from tools.drill.evidence import TURN_SECONDS
from tools.servers import Postgres, Redis

SENDS = ("sendMessage", "sendPhoto")
ROLES = {"sender": "sender", "poller": "receiver", "web": "receiver"}
LONG_OUTAGE_SECONDS = TURN_SECONDS + 1
# Less than the silence that counts as an outage, more than a turn, and more than the whole drill.
STEPS_BACK_SECONDS = (6, 40, 3600)
# Sasin's clock starts ahead of Telegram's, and the steps leave it this far behind.
BEHIND_AT_LAST_SECONDS = 120


@dataclass(frozen=True)
class Disruption:
    name: str
    strike: Callable[[], None]
    step_back: int = 0


def inject_telegram_faults(telegram: Telegram, random: Random) -> dict[str, list[Fault]]:
    """Each kind strikes once for certain, so that a small drill has all, and then by chance."""
    faults = telegram.faults
    kinds: dict[str, tuple[Callable[..., Fault], float]] = {
        "update repeated": (faults.repeat_updates, 0.5),
        "updates reordered": (faults.reorder_updates, 0.3),
        "429": (partial(faults.flood, 1), 0.01),
        "500": (partial(faults.error, 500), 0.005),
        "502": (partial(faults.error, 502), 0.005),
        "send accepted, then timed out": (partial(faults.timeout, method=SENDS), 0.003),
        "call accepted, then cut off": (faults.drop, 0.01),
    }
    return {
        name: [inject(times=1), inject(probability=chance, seed=random.getrandbits(32))]
        for name, (inject, chance) in kinds.items()
    }


class Saboteur:
    def __init__(
        self, cluster: Cluster, database: Postgres, broker: Redis, clock: FalseClock, random: Random
    ) -> None:
        self._cluster, self._database, self._broker = cluster, database, broker
        self._clock, self._random = clock, random

    def plan(self, *, long_outages: bool) -> list[Disruption]:
        """Every disruption while polling, and then every disruption with the webhook on."""
        switch = Disruption("switch to the webhook", self._switch)
        return [
            *self._disruptions("poller", long_outages),
            switch,
            *self._disruptions("web", long_outages),
        ]

    def _disruptions(self, receiver: str, long_outages: bool) -> list[Disruption]:
        parts = dict.fromkeys((receiver, "web", "sender", "worker", "beat"))
        disruptions = [
            *(Disruption(f"SIGKILL {part}", partial(self._kill, part)) for part in parts),
            Disruption("PostgreSQL restarted", partial(self._database.restart, 1)),
            Disruption("Redis emptied", self._broker.flush),
            Disruption("Redis restarted", partial(self._broker.restart, 1)),
            *(
                Disruption(f"clock stepped back {by:,} s", partial(self._clock.shift, -by), by)
                for by in STEPS_BACK_SECONDS
            ),
        ]
        if long_outages:
            disruptions *= 2
            disruptions += [
                Disruption(
                    f"every {part} down for {LONG_OUTAGE_SECONDS} s", partial(self._down, part)
                )
                for part in (receiver, "sender")
            ]
        self._random.shuffle(disruptions)
        return disruptions

    def _switch(self) -> None:
        """The command can meet one of Telegram's faults too, and is then given again."""
        wait_until(lambda: not self._cluster.sasin("webhook", "on").returncode, "the webhook")

    def _kill(self, part: str) -> None:
        copies = self._cluster.parts[part]
        victim: Process = self._random.choice(copies)
        leader = self._cluster.leader(ROLES[part]) if part in ROLES else None
        (leader if leader and leader in copies else victim).restart()

    def _down(self, part: str) -> None:
        copies = self._cluster.parts[part]
        for process in copies:
            process.kill()
        time.sleep(LONG_OUTAGE_SECONDS)
        for process in copies:
            process.start(wait=False)
        for process in copies:
            process.wait_until_ready()
