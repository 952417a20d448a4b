"""Taps that each rewrite a note: one at a time, and in every match at once."""

import gc
import statistics
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

from benchmarks.speed.plan import Invalid
from benchmarks.speed.rig import Party, Rig, begin
from gamecore.models import MatchMove
from gamecore.table import Table
from telegrambot.emulator import Message, Tap, User

# Long enough for a tap's edit to be over before the next tap.
PAUSE_SECONDS = 0.03
ANSWER_SECONDS = 15


@dataclass(frozen=True)
class Speed:
    median_ms: float
    per_second: float


@dataclass(frozen=True)
class Writer:
    """Somebody who never writes the same note twice in a row."""

    user: User
    note: Message
    buttons: Iterator[str]

    def tap(self) -> Tap:
        return self.user.tap(self.note, data=next(self.buttons))


def seat_writers(rig: Rig) -> list[Writer]:
    """One in each new match. Sasin must be running."""
    parties = [rig.party() for _match in range(rig.size.matches)]
    tables = [begin(party) for party in parties]
    rig.wait_for_outbox()
    return list(map(writer_at, parties, tables))


def time_baseline(rig: Rig, writers: list[Writer]) -> Speed:
    copies = [Writer(writer.user, writer.note, cycle(["g"])) for writer in writers]
    with rig.baseline():
        return _time(rig, copies, edits=False)


def time_sasin(rig: Rig, writers: list[Writer], *, apart: bool = False) -> Speed:
    before = MatchMove.objects.count()
    with rig.sasin(apart=apart):
        speed = _time(rig, writers, edits=True)
    taps = rig.size.single_taps + (rig.size.waves + 1) * len(writers)
    if (stored := MatchMove.objects.count() - before) != taps:
        raise Invalid(f"{taps} taps stored {stored} moves.")
    return speed


def writer_at(party: Party, table: Table) -> Writer:
    seat = max(table.seats, key=lambda seat: len(table.legal_moves(seat)))
    prefix = f"g:{table.match.code}:{table.match.phase}"
    me = table.view(seat.index).me
    buttons = [f"{prefix}:name:{target}:0" for target in me.actions[me.named_actions[0]]]
    user = party.users[seat.index]
    return Writer(user, user.last, cycle(buttons))


def _time(rig: Rig, writers: list[Writer], *, edits: bool) -> Speed:
    gc.collect()
    gc.freeze()  # The emulator's pauses are not the bot's.
    _wave(rig, writers, edits=edits)  # Warms up.
    delays = []
    for number in range(rig.size.single_taps):
        rig.telegram.clear_calls()
        tap = writers[number % len(writers)].tap().wait(ANSWER_SECONDS)
        time.sleep(PAUSE_SECONDS)
        delays.append(rig.telegram.calls("answerCallbackQuery")[0].time - tap.time)
    rig.wait_for_outbox()
    rates = [_wave(rig, writers, edits=edits) for _wave_number in range(rig.size.waves)]
    return Speed(statistics.median(delays) * 1000, statistics.median(rates))


def _wave(rig: Rig, writers: list[Writer], *, edits: bool) -> float:
    """Taps a second, from the first tap to the last answer or edit."""
    rig.telegram.clear_calls()
    taps = [writer.tap() for writer in writers]
    for tap in taps:
        tap.wait(ANSWER_SECONDS)
    rig.wait_for_outbox()
    edited = {call.chat_id for call in rig.telegram.calls("editMessageText") if call.status == 200}
    if edits and not edited >= {writer.user.id for writer in writers}:
        raise Invalid("A tap did not lead to an edit of its note.")
    return len(taps) / (rig.telegram.calls()[-1].time - taps[0].time)
