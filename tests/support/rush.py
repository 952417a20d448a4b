"""Many rooms that all collect at 21:00, with quick matches played meanwhile, on a virtual clock.

The sender, its limits, the Celery worker and the emulator's limits are the real ones.
"""

import asyncio
import math
import time
from bisect import bisect_left
from dataclasses import dataclass
from datetime import time as clock_time

from django.utils import timezone

from gamecore import chance, tasks
from gamecore.db.transaction import writing
from gamecore.games import rules_for
from gamecore.models import Hearing, Match, Player, Room, Seat, Timer
from gamecore.timing.when import daily_pace
from telegrambot.models import Outgoing
from telegrambot.outbound.sender import Sender
from telegrambot.wiring import SCREENS
from tests.support import deathnote as dn
from tests.support.world import START

QUICK_TURN_SECONDS = 30
TAP_EVERY_SECONDS = 3


@dataclass
class Figures:
    messages: int
    refused_for_flooding: int
    most_in_a_second: int
    seconds_until_all_notes: float
    least_seconds_to_write: float
    tap_delays: list[float]
    """From a tap in a quick match until its note is edited."""
    note_delays: list[float]
    """From a quick turn's collection until a note of the next is delivered."""
    real_seconds_collecting: float


class RushSender(Sender):
    """As `SteppedSender.drain`, without reading the backlog again at thousands of steps."""

    async def send_for(self, seconds, shift):
        end = time.time() + seconds
        with self._listening():
            await self._scan()
            while time.time() < end:
                next_at = self._start_deliveries()
                if self._busy:
                    await asyncio.wait(self._busy.values())
                else:
                    shift(math.ceil((min(next_at, end) - time.time()) * 1000) / 1000 or 0.001)


def evening_rush(world, room_count, seats=7, quick_tables=1):
    due = _slow_matches(world, room_count, seats)
    world.advance((due - timezone.now()).total_seconds() - QUICK_TURN_SECONDS + 2)
    quick = [_quick_match(world) for _table in range(quick_tables)]
    world.advance((due - timezone.now()).total_seconds() - 1)

    world.enforce_limits()
    sender = RushSender(world.rig.bot, SCREENS)
    world.telegram.clear_calls()
    taps, collecting, second = [], 0.0, 0
    slow = Match.objects.filter(slow=True)
    while timezone.now() <= due or slow.exclude(phase=2, deadline__isnull=False).exists():
        Hearing.objects.update(until=timezone.now())
        if second % TAP_EVERY_SECONDS == 0:
            for code, users in quick:
                # A note that is being collected is not edited any more.
                deadline = world.match(code).deadline
                if deadline and deadline.timestamp() > time.time() + 1:
                    user = users[second // TAP_EVERY_SECONDS % len(users)]
                    taps.append(_tap(user))
        world.rig.call(world.poller.poll(0))
        world.rig.call(world.poller.finish_answers())
        began = time.perf_counter()
        _fire_timers(world)
        collecting = max(collecting, time.perf_counter() - began)
        world.rig.call(sender.send_for(1, world._clock.shift))
        second += 1
    world.rig.call(sender.send_for(3, world._clock.shift))
    return _figures(world, due, taps, collecting)


def _fire_timers(world):
    due = Timer.objects.filter(due_at__lte=timezone.now(), failures=0)
    while due.exists():
        tasks.sweep.delay()
        world.rig.wait_for_worker()
        while due.filter(queued_until__gt=timezone.now()).exists():
            time.sleep(0.05)
        world.rig.wait_for_worker()


def _slow_matches(world, count, seats):
    """In their first turn, whose messages are taken as read."""
    pace, due = daily_pace((clock_time(21),)), START.replace(hour=12)  # 21:00 in Seoul.
    rules = rules_for("deathnote")
    with writing():
        for number in range(count):
            users = [world.telegram.add_user(f"P{n}", "ko", started=True) for n in range(seats)]
            group = world.telegram.add_group(f"Room {number}", users)
            state = rules.start(seats, {})
            while draw := rules.draw(state):
                state, _events = rules.apply(state, chance.roll(draw, world.dice))
            match = Match.objects.create(
                code=f"R{number}",
                room=Room.objects.create(chat_id=group.id, title=f"Room {number}", language="ko"),
                game=rules.key,
                status=Match.Status.RUNNING,
                began_at=timezone.now(),
                turn_seconds=pace.seconds,
                daily_at=["21:00"],
                slow=True,
                state=rules.dump(state),
                phase=1,
                deadline=due,
            )
            players = Player.objects.bulk_create(
                Player(telegram_id=user.id, name=user.name, language="ko", reachable=True)
                for user in users
            )
            Seat.objects.bulk_create(
                Seat(match=match, number=n, player=player, label=player.name)
                for n, player in enumerate(players)
            )
            Timer.objects.create(match=match, kind="deadline", due_at=due, phase=1)
    world.rig.call(world.rig.bot.delete_webhook(drop_pending_updates=True))
    return due


def _quick_match(world):
    group, users = world.friends(4)
    return dn.begin(world, group, users, f"/new {QUICK_TURN_SECONDS}s").code, users


def _tap(user):
    """Turns the switch, which always changes the note."""
    note = dn.note_of(user)
    user.tap(note, "🔀")
    return user.id, time.time()


def _figures(world, due, taps, collecting):
    calls = [call for call in world.telegram.calls() if call.method.startswith(("send", "edit"))]
    sent = sorted(call.time for call in calls if call.status == 200)
    edits = [call for call in calls if call.method.startswith("edit") and call.status == 200]
    notes = Outgoing.objects.filter(screen="deathnote.note")
    slow_notes = notes.filter(match__slow=True).values_list("sent_at", "match__deadline")
    return Figures(
        messages=len(sent),
        refused_for_flooding=sum(call.status == 429 for call in calls),
        most_in_a_second=max(bisect_left(sent, at + 1) - index for index, at in enumerate(sent)),
        seconds_until_all_notes=max((at - due).total_seconds() for at, _end in slow_notes),
        least_seconds_to_write=min((end - at).total_seconds() for at, end in slow_notes),
        tap_delays=[
            min(
                (call.time - at for call in edits if call.chat_id == chat and call.time >= at),
                default=math.inf,
            )
            for chat, at in taps
        ],
        note_delays=[
            (entry.created_at - opened).total_seconds()
            for match in Match.objects.filter(slow=False)
            for phase, opened in match.moves.filter(data__do="collect").values_list(
                "phase", "created_at"
            )
            for entry in match.timeline.filter(kind="delivered", phase=phase + 1)
            if entry.data["screen"] == "deathnote.note"
        ],
        real_seconds_collecting=collecting,
    )
