"""How many of the calls that Telegram counts a match needs, which decides what a token carries."""

from collections import Counter
from collections.abc import Collection, Iterator
from datetime import time
from time import sleep

from benchmarks.speed import deadlines
from benchmarks.speed.plan import Invalid, Row
from benchmarks.speed.rig import LONG_TURN, Party, Rig, begin
from gamecore.models import Match
from gamecore.table import Table
from gamecore.timing.when import daily_pace
from telegrambot.emulator import User
from tools.cluster import PATIENCE_SECONDS, READING_SECONDS

MOST_TAPS = 100
CASES = (
    ("a quick turn of Death Note for 7", "deathnote", 7, LONG_TURN),
    ("a daily turn of Death Note for 7", "deathnote", 7, daily_pace((time(21),))),
    ("a crime of Tricks and the Phantom for 4", "phantom", 4, LONG_TURN),
)


def measure(rig: Rig, wanted: Collection[str]) -> Iterator[Row]:
    with rig.sasin():
        for name, game, people, pace in CASES:
            party = rig.party(people)
            pk = begin(party, game, pace, quiet_first_turn=True).match.pk
            rig.wait_for_outbox()
            rig.telegram.clear_calls()
            for _tap in range(MOST_TAPS):
                table = Table(Match.objects.get(pk=pk))
                if table.rules.resolved(table.state):
                    break
                _step(rig, party, table)
            else:
                raise Invalid(f"{MOST_TAPS} taps did not finish {name}.")
            rig.wait_for_outbox()
            calls = [c for c in rig.telegram.calls() if c.method.startswith(("send", "edit"))]
            sent = Counter(call.method[:4] for call in calls)
            deleted = len(rig.telegram.calls("deleteMessage"))
            in_group = sum(call.chat_id == party.group.id for call in calls)
            yield Row(
                f"Calls for {name}",
                f"{len(calls)}: {sent['send']} messages and {sent['edit']} edits; "
                f"{in_group} in the group; {deleted} deletions besides",
            )


def _step(rig: Rig, party: Party, table: Table) -> None:
    """One tap of somebody who owes a move or Ready, or else the collection."""
    if table.owing:
        _press(party.users[table.owing[0].index], party, "g:")
    elif table.match.daily_at:
        deadlines.collect([table.match.pk], apart=0, slow=True, look_every=0.1)
    else:
        seat = next(seat for seat in table.people if seat.ready_phase != table.match.phase)
        _press(party.users[seat.index], party, "ready:")
    rig.wait_for_outbox()
    sleep(READING_SECONDS)


def _press(user: User, party: Party, verb: str) -> None:
    """The first such button that gets no alert, with a pass as the last resort."""
    for message in (user.last, *reversed(party.group.bot_messages)):
        offered = [button.callback_data or "" for button in message.buttons]
        for data in sorted(offered, key=lambda data: data.endswith(":blank")):
            if (
                data.startswith(verb)
                and not user.tap(message, data=data).wait(PATIENCE_SECONDS).alert
            ):
                return
    raise Invalid(f"{user.name} has no {verb} button.")
