"""What Death Note's table gives away: to a viewer, and to a neighbour who looks at their screen."""

import re

import pytest

from tests.support import confinement
from tests.support import deathnote as dn
from tests.support.deathnote_table import tap_seat
from tests.support.table import observe_tables

pytestmark = pytest.mark.secrecy

CAST = ["kira", "l", "near", "mello", "misa", "mikami", "burned_mello"]


def accusing_and_talking(world, tables, cast, busy):
    """Seat 0 is L, seat 1 is killed in turn 2, and the last person watches."""
    group, users = world.friends(8)
    match = confinement.begin(world, group, users[:7], cast=cast)
    pages = [tables.open(user) for user in users]
    for turn in (1, 2):
        for page in pages[:2]:
            page.press("Pass")
        for page in pages[6:1:-1] if busy else pages[2:7]:
            page.press("Pass")
            if busy:
                tap_seat(page, 0, "Other action")
                page.press("Ready")
                page.post(f"write:{match.code}:{turn}:0:99")
                page.post(f"forgery:{match.code}:l")
                page.press("Pass")
            world.advance(1)
        tap_seat(pages[2], 3, "Who are you?")
        pages[3].press(ending=":character:near")
        tap_seat(pages[4], 3, "Vouch")
        for page in pages[2:6]:
            tap_seat(page, 6, "Accuse")
        if turn == 2:
            tap_seat(pages[cast.index("kira")], 1, "Write this name")
        world.dice.rigged.append([cast.index("near" if busy else "misa")])
        world.finish_phase()
    tap_seat(pages[1], 2 + busy, "Guess")
    return pages


def test_talk_the_tally_and_the_count_of_notes_show_no_secret(tables):
    cast = ["l", "mello", "kira", "near", "misa", "mikami", "burned_mello"]
    first = observe_tables(tables, accusing_and_talking, cast, False)
    second = observe_tables(tables, accusing_and_talking, [*cast[:2], *cast[5:1:-1], cast[6]], True)
    assert "was killed" in first[7][0][-1][1]
    assert first[7] == second[7]
    assert first[2] != second[2]
    assert first[0] == second[0]


def tapping_everything(world, tables, character):
    """Seat 0 plays this character. L gains evidence, and some get the second Death Note."""
    others = [other for other in CAST if other != character]
    cast = [character, *others[:4], "burned_mello", others[4]]
    group, users = world.friends(7)
    dn.begin(world, group, users, cast=cast, second=5)
    page = tables.open(users[0])
    tap_seat(page, 6, "Write this name")
    tap_seat(tables.open(users[5]), 6, "Write this name")
    world.dice.rigged.append([3 if character in ("kira", "misa") else 0])
    world.finish_phase()
    for seat in range(7):
        for button in ("Write this name", "Other action"):
            tap_seat(page, seat, button)
    page.press("Ready")
    return [page]


def in_plain_sight(observed):
    [(received, answers)] = observed
    held = re.compile(r'(?s)<div class="peek [^>]* hidden>.*?</div>')
    pages = [held.sub("", page) for _at, page in received]
    changes = [page for page, before in zip(pages, [None, *pages], strict=False) if page != before]
    return changes, answers


@pytest.mark.parametrize("character", ["l", "near", "misa", "mikami"])
def test_until_it_is_held_every_characters_screen_and_toasts_are_kiras(tables, character):
    kiras = observe_tables(tables, tapping_everything, "kira")
    others = observe_tables(tables, tapping_everything, character)
    assert kiras != others
    assert in_plain_sight(kiras) == in_plain_sight(others)
