"""Two matches that differ only in what a viewer may not know send that viewer the same."""

import pytest

from telegrambot.models import Outgoing
from tests.support import deathnote as dn
from tests.support.secrecy import observe

pytestmark = pytest.mark.secrecy

CAST = ["kira", "l", "near", "mello", "misa", "mikami", "burned_mello", "x"]
VICTIM = 7


def play(world, cast, second, notes):
    group, users = world.friends(len(cast))
    dn.begin(world, group, users, cast=cast, second=second)
    dn.play_turn(world, users, notes, second=second)
    return [group, *users]


def scrambled(kept):
    """Other characters for all the seats but the kept ones, which keep theirs."""
    moving = [seat for seat in range(len(CAST)) if seat not in kept]
    cast = list(CAST)
    for seat, source in zip(moving, moving[1:] + moving[:1], strict=True):
        cast[seat] = CAST[source]
    return cast


def scenario(world, cast, viewers, busy):
    """Seat 7 is killed. With `busy`, every power that the viewers cannot see is used in vain."""
    seat = {character: number for number, character in enumerate(cast)}
    notes = {seat["kira"]: ("kill", VICTIM)}
    hidden = [n for n in range(VICTIM) if n not in viewers and n != seat["kira"]]
    if busy:
        wrong = next(n for n in hidden if cast[n] not in ("l", "near", "mikami"))
        for character, action in (("l", "trace"), ("near", "block"), ("mikami", "borrow")):
            if seat[character] in hidden:
                notes[seat[character]] = (action, VICTIM if character == "l" else wrong)
    return play(world, cast, hidden[-1 if busy else 0], notes)


# Kira and Misa are compared together, since she knows where he sits.
@pytest.mark.parametrize("viewers", [(0, 4), (1, 3, 6), (2, 5)])
def test_the_group_and_each_seat_learn_nothing_of_the_others(world, viewers):
    first = observe(world, scenario, CAST, viewers, False)
    other_cast = scrambled({*viewers, VICTIM})
    second = observe(world, scenario, other_cast, viewers, True)

    assert first[0] == second[0]
    for seat in (*viewers, VICTIM):
        assert first[1 + seat] == second[1 + seat]
    changed = next(seat for seat in range(VICTIM) if seat not in viewers)
    assert first[1 + changed] != second[1 + changed]


def test_kira_is_not_told_why_a_kill_failed(world):
    """The group cannot tell a blocked kill from a quiet turn, either."""
    cast = CAST[:5]
    blocked = observe(world, play, cast, 1, {0: ("kill", 3), 2: ("block", 0)})
    quiet = observe(world, play, cast, 1, {})
    assert blocked[0] == quiet[0]
    assert blocked[1 + 4] == quiet[1 + 4]


def test_every_seat_gets_the_same_outside_its_spoiler(world):
    group, users = world.friends(7)
    world.telegram.clear_calls()
    dn.begin(world, group, users, second=3)

    def outside(message):
        text = message.text
        for hidden in message.covered("spoiler"):
            text = text.replace(hidden, "")
        return text, message.protect_content, message.has_spoiler, message.silent

    shown = {tuple(map(outside, user.bot_messages[-2:])) for user in users}
    assert len(shown) == 1
    card, note = shown.pop()
    assert card[1:3] == (True, True) and note[1]
    assert "Kira" not in card[0] + note[0]


def test_the_outbox_and_the_seats_hold_no_secret(world):
    group, users = world.friends(4)
    match = dn.begin(world, group, users)
    assert {seat.character for seat in match.seats.all()} == {""}
    assert "kira" not in str(list(Outgoing.objects.values())).lower()
