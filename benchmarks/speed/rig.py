"""The emulator, the bot under test, and people at tables.

This process sets the scene through Sasin's own actions, and reads the database to check the work.
"""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.speed.plan import Invalid, Size
from gamecore.actions.gathering import lobby
from gamecore.db.prepared import Prepared
from gamecore.db.transaction import writing
from gamecore.models import Hearing, Player, Room, Timer
from gamecore.table import Table
from gamecore.timing.pace import Pace
from telegrambot.emulator import Group, Telegram, User
from telegrambot.models import FailedUpdate, Outgoing
from tools.cluster import SASIN, Process, wait_until

PARTS = ("poller", "sender", "worker", "beat")
SEATS = 5
# A quick match, whose clock does not run out during the benchmark.
LONG_TURN = Pace(55 * 60)

_pending = Prepared(lambda: Outgoing.objects.filter(status="pending").values_list("pk")[:1])


@dataclass(frozen=True)
class Party:
    group: Group
    users: list[User]


@dataclass(frozen=True)
class Rig:
    telegram: Telegram
    folder: Path
    env: dict[str, str]
    database: str
    size: Size
    port: int

    @contextmanager
    def sasin(
        self, *, limits: bool = False, apart: bool = False, program: Sequence[str] = SASIN
    ) -> Iterator[Process]:
        """`sasin run` or, `apart`, a process for each part. Gives the one that takes updates.

        With `limits`, both Sasin and the emulator keep Telegram's rates.
        """
        self.telegram.limits = limits
        env = self.env | {"SASIN_RATE_LIMITS": "on" if limits else "off"}
        run = (*program, "run", "--port", str(self.port))
        commands = [(*program, part) for part in PARTS] if apart else [run]
        with ExitStack() as exits:
            processes = [
                exits.enter_context(Process(command, env, self.folder / f"sasin-{n}.log")).start()
                for n, command in enumerate(commands)
            ]
            wait_until(Hearing.objects.filter(interrupted=False).exists, "the first poll")
            yield processes[0]
            for process in processes:
                process.stop()
        if FailedUpdate.objects.exists() or Timer.objects.filter(failures__gt=0).exists():
            said = "".join(process.output for process in processes)
            raise Invalid(f"An update or a timer failed:\n{said}")
        # Or the next start would take the break for an outage, and give every match its time back.
        Hearing.objects.all().delete()

    @contextmanager
    def baseline(self) -> Iterator[None]:
        command = [sys.executable, str(Path(__file__).with_name("baseline.py"))]
        with Process(command, self.env, self.folder / "baseline.log") as process:
            process.start()
            yield
            process.stop()

    def party(self, people: int = SEATS) -> Party:
        """In the emulator only."""
        users = [self.telegram.add_user(f"친구{n}", "ko", started=True) for n in range(people)]
        return Party(self.telegram.add_group("친구들", users), users)

    def wait_for_outbox(self) -> None:
        wait_until(lambda: not has_backlog(), "the outbox to empty")


def has_backlog() -> bool:
    return bool(_pending.rows())


def introduce(party: Party, **room_fields: Any) -> tuple[Room, list[Player]]:
    """Store a party as if its people had pressed Start."""
    room, _new = Room.objects.get_or_create(
        chat_id=party.group.id, title="친구들", language="ko", defaults=room_fields
    )
    known: dict[str, Any] = {"language": "ko", "reachable": True}
    return room, [
        Player.objects.get_or_create(telegram_id=user.id, name=user.name, **known)[0]
        for user in party.users
    ]


def gather(party: Party, game: str, pace: Pace = LONG_TURN, **options: Any) -> Table:
    """A lobby that everybody has joined."""
    with writing():
        room, (host, *guests) = introduce(party)
        table = lobby.open_lobby(room, host, game, pace=pace, options=options)
        for guest in guests:
            lobby.join(table, guest)
    return table


def begin(party: Party, game: str = "deathnote", pace: Pace = LONG_TURN, **options: Any) -> Table:
    with writing():
        table = gather(party, game, pace, **options)
        assert table.match.host
        lobby.begin(table, table.match.host)
    return table


def resident_megabytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def processor_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
