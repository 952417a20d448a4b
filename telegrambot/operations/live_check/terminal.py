"""Talks to the operator. Every question has a time limit, and Enter alone skips it."""

import asyncio
import queue
import textwrap
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import IO, TypeVar

ANSWER_SECONDS = 90.0
GLANCE_SECONDS = 0.05
MAX_LINE_BYTES = 200
MAX_LINES_AHEAD = 50
WIDTH = 100

# ㅛ and ㅜ are the Y and N keys of a keyboard that is set to Korean.
_YES_OR_NO = dict.fromkeys(("y", "yes", "ㅛ"), True) | dict.fromkeys(("n", "no", "ㅜ"), False)

T = TypeVar("T")


class Skipped(Exception):
    """Ends a step, for the reason given."""


class Stopped(Exception):
    """Ends the whole check, for the reason given."""


class Terminal:
    def __init__(self, keyboard: IO[bytes], screen: IO[str]) -> None:
        """`keyboard` must be unbuffered, or Python cannot exit while a thread waits on it."""
        self._keyboard, self._screen = keyboard, screen
        self._lines: queue.Queue[str] = queue.Queue(MAX_LINES_AHEAD)
        self._ended = threading.Event()
        threading.Thread(target=self._read, name="keyboard", daemon=True).start()

    def say(self, text: str = "") -> None:
        for line in text.split("\n"):
            fitted = textwrap.fill(line, WIDTH, break_long_words=False, break_on_hyphens=False)
            print(fitted, file=self._screen, flush=True)

    async def ask(self, question: str) -> bool:
        return await self.choose(f"{question} [y/n]", _YES_OR_NO)

    async def choose(self, question: str, answers: Mapping[str, T]) -> T:
        self._prompt(question)

        def answered() -> list[T]:
            if (line := self._typed()) is None:
                return []
            if line in answers:
                return [answers[line]]
            self._prompt(f"That is not one of the answers. {question}")
            return []

        return (await self._within_the_limit(answered))[0]

    async def wait_for(self, instruction: str, found: Callable[[], T | None]) -> T:
        """Until the operator has done something in Telegram, which `found` then gives."""
        self._prompt(f"{instruction}\nWaiting for Telegram. Enter skips this.")

        def done() -> T | None:
            if result := found():
                self.say("Got it.")
            elif self._typed() is not None:
                self._prompt("Nothing has come yet. Enter alone skips this.")
            return result

        return await self._within_the_limit(done)

    async def _within_the_limit(self, found: Callable[[], T | None]) -> T:
        with suppress(TimeoutError):
            async with asyncio.timeout(ANSWER_SECONDS):
                while not (result := found()):
                    await asyncio.sleep(GLANCE_SECONDS)
                return result
        self.say()
        raise Skipped(f"nothing within {ANSWER_SECONDS:g} s")

    def _prompt(self, text: str) -> None:
        # What was typed too late for one question must not answer the next.
        for _line in range(self._lines.qsize()):
            self._lines.get()
        self.say(text)
        print("> ", end="", file=self._screen, flush=True)

    def _typed(self) -> str | None:
        ended = self._ended.is_set()
        if self._lines.empty():
            if ended:
                raise Stopped("the input ended")
            return None
        line = self._lines.get()
        if line in ("q", "quit"):
            raise Stopped("the operator quit")
        if line in ("", "s", "skip"):
            raise Skipped("by the operator")
        return line

    def _read(self) -> None:
        with suppress(OSError):
            while line := self._keyboard.readline(MAX_LINE_BYTES):
                self._lines.put(line.decode(errors="replace").strip().lower())
        self._ended.set()
