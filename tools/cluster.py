"""Starts, kills and restarts Sasin's own processes, against an emulator.

with Cluster(url, telegram.token, database.url, broker.url, webhook=True) as cluster:
    cluster.parts["sender"][0].kill()
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

import httpx

from tools.servers import free_port

ROOT = Path(__file__).parent.parent
SASIN = (sys.executable, str(ROOT / "manage.py"))
# Any sooner after an answer, the bot would take a tap for the second half of a double tap.
READING_SECONDS = 0.75
PATIENCE_SECONDS = 180
COUNTS = {"web": 2, "poller": 1, "sender": 2, "worker": 2, "beat": 1}


def environment(data_dir: Path, **variables: str) -> dict[str, str]:
    """This process's environment, without the developer's own token, data and servers."""
    ours = ("SASIN_", "TELEGRAM_", "DATABASE_URL", "CELERY_", "DJANGO_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return kept | {"SASIN_DATA_DIR": str(data_dir)} | variables


def wait_until(
    condition: Callable[[], object], what: str, seconds: float = PATIENCE_SECONDS
) -> None:
    give_up_at = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > give_up_at:
            raise TimeoutError(f"Waited {seconds} s for {what}")
        time.sleep(0.05)


def is_receiving(address: str) -> bool:
    with suppress(httpx.HTTPError):
        health = httpx.get(f"{address}/healthz", trust_env=False, verify=False)
        return bool(health.json().get("telegram"))
    return False


class Process:
    """One `sasin ...` that can be started again and again. All its output is added to `log`."""

    def __init__(self, command: Sequence[str], env: Mapping[str, str], log: Path) -> None:
        self.command, self.env, self.log = command, env, log
        self._popen: subprocess.Popen[bytes] | None = None
        self._log_start = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()

    @property
    def alive(self) -> bool:
        return self._popen is not None and self._popen.poll() is None

    @property
    def pid(self) -> int:
        assert self._popen is not None
        return self._popen.pid

    @property
    def output(self) -> str:
        """Since the latest start."""
        return self.log.read_bytes()[self._log_start :].decode(errors="replace")

    def start(self, *, wait: bool = True) -> Self:
        assert not self.alive
        with self.log.open("ab") as log:
            self._log_start = log.tell()
            self._popen = subprocess.Popen(
                self.command, env=self.env, cwd=self.log.parent, stdout=log, stderr=log
            )
        if wait:
            self.wait_until_ready()
        return self

    def wait_until_ready(self) -> None:
        self.wait_for_output("process is ready", "Sasin is running")

    def wait_for_output(self, *texts: str) -> None:
        def seen() -> bool:
            return any(text in self.output for text in texts)

        wait_until(lambda: seen() or not self.alive, f"{texts[0]!r} in {self.log}")
        if not seen():
            raise RuntimeError(f"{' '.join(self.command)} ended:\n{self.output}")

    def wait(self) -> int:
        assert self._popen is not None
        return self._popen.wait(PATIENCE_SECONDS)

    def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        assert self._popen is not None
        self._popen.send_signal(how)
        return self.wait()

    def kill(self) -> None:
        if self.alive:
            self.stop(signal.SIGKILL)

    def restart(self, *, wait: bool = True) -> None:
        self.kill()
        self.start(wait=wait)


class Cluster:
    """Every part as its own process. The webs share one port, as if behind a load balancer.

    `counts` overrides how many of a part run, `variables` adds to their environment, and `program`
    replaces the `sasin` command. Logs go to `folder`, by default a temporary one.
    """

    def __init__(
        self,
        api_url: str,
        token: str,
        database_url: str,
        broker_url: str,
        *,
        webhook: bool = False,
        counts: Mapping[str, int] | None = None,
        variables: Mapping[str, str] | None = None,
        program: Sequence[str] = SASIN,
        folder: Path | None = None,
    ) -> None:
        self._exits = ExitStack()
        self._webhook, self._program = webhook, program
        self.folder = folder or Path(self._exits.enter_context(tempfile.TemporaryDirectory()))
        port = free_port()
        self.address = f"http://127.0.0.1:{port}"
        self.env = environment(
            self.folder / "data",
            TELEGRAM_API_URL=api_url,
            TELEGRAM_BOT_TOKEN=token,
            DATABASE_URL=database_url,
            CELERY_BROKER_URL=broker_url,
            SASIN_PUBLIC_URL=self.address,
        ) | dict(variables or {})
        arguments = {"web": ["--port", str(port), "--share-port"]}
        self.parts = {
            part: [
                Process(
                    [*program, part, *arguments.get(part, [])],
                    self.env,
                    self.folder / f"{part}-{number}.log",
                )
                for number in range(count)
            ]
            for part, count in (COUNTS | dict(counts or {})).items()
        }

    def __enter__(self) -> Self:
        with self._exits:
            if self._webhook:
                self.switch(webhook=True)
            for process in self.processes:
                self._exits.enter_context(process).start(wait=False)
            for process in self.processes:
                process.wait_until_ready()
            if self.parts["web"]:
                wait_until(lambda: is_receiving(self.address), "updates to arrive")
            self._exits = self._exits.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        self._exits.close()

    @property
    def processes(self) -> list[Process]:
        return [process for copies in self.parts.values() for process in copies]

    def leader(self, role: str) -> Process | None:
        """The process that is the "sender" or the "receiver" (the poller, or a web) right now."""
        for process in self.processes:
            said = process.output
            if process.alive and said.rfind(f"now the {role}") > said.rfind(f"longer the {role}"):
                return process
        return None

    def sasin(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        """Run another command with the same settings."""
        return subprocess.run(
            [*self._program, *arguments], env=self.env, capture_output=True, text=True, check=False
        )

    def switch(self, *, webhook: bool) -> None:
        done = self.sasin("webhook", "on" if webhook else "off")
        if done.returncode:
            raise RuntimeError(done.stderr)
