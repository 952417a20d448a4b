"""Two matches that differ only in a secret send a viewer the same bytes at the same points."""

import re

import pytest

from tests.support import deathnote as dn
from tests.support import guests
from tests.support.table import observe_tables

pytestmark = pytest.mark.secrecy


def death_note(world, tables, cast, busy):
    """Seat 0 is L, seat 1 is killed, and the sixth person watches."""
    group, users = world.friends(6)
    kira, near = cast.index("kira"), cast.index("near")
    match = dn.begin(world, group, users[:5], cast=cast, second=1)
    pages = [tables.open(user) for user in users]
    for seat, page in enumerate(pages[:5]):
        page.press("Pass")
        if busy and seat > 1:
            page.post(f"g:{match.code}:1:name:{0 if seat != kira else 1}:0")
            page.post(f"line:{match.code}:1:secret")
            page.post(f"g:{match.code}:1:name:99:0")
        world.advance(1)
    pages[kira].post(f"g:{match.code}:1:name:1:0")
    pages[near].press("Pass")
    pages[2].post(f"say:{match.code}:1:held:0")
    world.dice.rigged.append([near if busy else cast.index("misa")])
    world.finish_phase()
    pages[1].post(f"kira:{match.code}:2:{2 + busy}")
    return pages


def test_death_note(tables):
    first = observe_tables(tables, death_note, ["l", "mello", "kira", "near", "misa"], False)
    second = observe_tables(tables, death_note, ["l", "mello", "misa", "kira", "near"], True)
    assert len(first[0][0]) > 5
    assert first[0] == second[0]
    assert first[5] == second[5]
    assert first[2] != second[2]


def with_guests(world, tables, settings, cast, victim_of_l):
    """Ann has seat 3, and Bo still waits to be let in when the match begins."""
    users, host = guests.invite(world, tables, settings, people=3)
    ann, bo = guests.admit(tables, host, "Ann"), guests.come(tables, "Bo")
    code = world.match().code
    world.dice.rigged = [cast, [2]]
    host.post(f"begin:{code}")
    pages = [host, *map(tables.open, users[1:])]
    pages[cast.index("l")].post(f"write:{code}:1:0:{victim_of_l}")
    pages[cast.index("kira")].post(f"write:{code}:1:0:2")
    ann.press("Pass")
    world.dice.rigged.append([cast.index("l")])
    world.finish_phase()
    return ann, bo


def test_a_guest_and_one_who_was_not_let_in(tables, settings):
    def observe(*secrets):
        """The invitation's key and a waiting guest's number are new in each run."""
        seen = repr(observe_tables(tables, with_guests, settings, *secrets))
        return re.sub(r"(?s)/join/[\w-]+|<svg.*?</svg>|waiting[- ]\d+", "", seen)

    first = observe(["kira", "l", "near", "mello"], 0)
    assert "Turn 2" in first
    assert first == observe(["l", "kira", "near", "mello"], 3)
