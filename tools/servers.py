"""A private PostgreSQL and Redis, each in a scratch folder and on a free loopback port.

with postgres() as database, redis() as broker:
    database.url, broker.url
"""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import SystemRandom
from typing import Any

import psycopg
from redis import Redis as RedisClient
from redis import RedisError

START_SECONDS = 120
MEMORY = Path("/dev/shm")
# Below the ports that the kernel lends to clients, which could take ours during a restart.
PORTS = range(15_000, 32_000)


def free_port() -> int:
    while True:
        port = SystemRandom().choice(PORTS)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


class Server(ABC):
    _crash_signal: signal.Signals

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.port = free_port()
        self.log = folder / "log"
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        """Returns once it answers."""
        self._process = self._launch()
        give_up_at = time.monotonic() + START_SECONDS
        while not self._answers():
            if self._process.poll() is not None or time.monotonic() > give_up_at:
                raise RuntimeError(f"{type(self).__name__} did not start:\n{self.log.read_text()}")
            time.sleep(0.05)

    def stop(self) -> None:
        """As in a crash: nothing is written out first."""
        if self._process:
            self._process.send_signal(self._crash_signal)
            self._process.wait()
            self._process = None

    def restart(self, down_for: float = 0) -> None:
        self.stop()
        time.sleep(down_for)
        self.start()

    def _spawn(self, *command: str | Path, **options: Any) -> subprocess.Popen[bytes]:
        with self.log.open("ab") as log:
            return subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log, **options)

    @abstractmethod
    def _launch(self) -> subprocess.Popen[bytes]: ...

    @abstractmethod
    def _answers(self) -> bool: ...


class Postgres(Server):
    _crash_signal = signal.SIGQUIT

    def __init__(self, folder: Path, *, durable: bool) -> None:
        super().__init__(folder)
        self.url = f"postgres://sasin@127.0.0.1:{self.port}/postgres"
        self._durable = durable
        # PostgreSQL refuses to run as root.
        self._account = {"user": "nobody"} if os.geteuid() == 0 else {}
        if self._account:
            shutil.chown(folder, "nobody")
        initdb = (_postgres_program("initdb"), "-D", "data", "-U", "sasin", "-A", "trust")
        if self._spawn(*initdb, "-E", "UTF8", "--locale=C", "--no-sync", **self._account).wait():
            raise RuntimeError(f"initdb failed:\n{self.log.read_text()}")

    def _launch(self) -> subprocess.Popen[bytes]:
        return self._spawn(
            *(_postgres_program("postgres"), "-D", "data", "-h", "127.0.0.1", "-k", ""),
            *("-p", str(self.port), "-c", f"fsync={self._durable}"),
            **self._account,
        )

    def _answers(self) -> bool:
        with suppress(psycopg.OperationalError), psycopg.connect(self.url, connect_timeout=2):
            return True
        return False


class Redis(Server):
    """It keeps nothing on disk, so a restart empties it too."""

    _crash_signal = signal.SIGKILL

    @property
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}/0"

    def flush(self) -> None:
        with RedisClient.from_url(self.url) as client:
            client.flushall()

    def _launch(self) -> subprocess.Popen[bytes]:
        address = ("--bind", "127.0.0.1", "--port", str(self.port))
        return self._spawn("redis-server", *address, "--save", "", "--appendonly", "no")

    def _answers(self) -> bool:
        with suppress(RedisError), RedisClient.from_url(self.url) as client:
            return bool(client.ping())
        return False


@contextmanager
def postgres(*, durable: bool = True) -> Iterator[Postgres]:
    """Without `durable` it spares the disk, which only a crash of the machine would show."""
    roomy = os.access(MEMORY, os.W_OK) and shutil.disk_usage(MEMORY).free > 2 * 1024**3
    parent = MEMORY if roomy and not durable else None
    with tempfile.TemporaryDirectory(prefix="sasin-postgres-", dir=parent) as folder:
        server = Postgres(Path(folder), durable=durable)
        with _running(server):
            yield server


@contextmanager
def redis() -> Iterator[Redis]:
    with tempfile.TemporaryDirectory(prefix="sasin-redis-") as folder:
        server = Redis(Path(folder))
        with _running(server):
            yield server


@contextmanager
def _running(server: Server) -> Iterator[None]:
    try:
        server.start()
        yield
    finally:
        server.stop()


def _postgres_program(name: str) -> Path:
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not on_path and not debian:
        raise RuntimeError("PostgreSQL's programs are missing. Install them, or put them on PATH.")
    return Path(on_path or debian[-1]).resolve().with_name(name)
