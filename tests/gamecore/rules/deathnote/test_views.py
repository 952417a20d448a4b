"""Who knows what, and what a forgery shows."""

import pytest
from msgspec.structs import replace

from gamecore.rules.base import IllegalMove, Onlooker
from gamecore.rules.deathnote import RULES, Character, forge
from tests.gamecore.rules.deathnote.tables import (
    KIRA,
    MELLO,
    MISA,
    NEAR,
    L,
    Table,
    X,
    open_turns,
    random_match,
    twins,
)

pytestmark = pytest.mark.secrecy


@pytest.mark.parametrize("viewer", [Onlooker.GROUP, KIRA, L, NEAR])
def test_matches_that_differ_only_in_secrets_look_the_same(viewer):
    one, other = twins()
    assert one.view(viewer) == other.view(viewer)
    assert one.view(Onlooker.ALL_SEEING) != other.view(Onlooker.ALL_SEEING)


def test_a_view_holds_nobody_elses_secrets_even_at_the_end():
    for seed in range(30):
        for state, move in random_match(seed):
            if move and move["do"] != "deal":
                continue
            group = RULES.view(state, Onlooker.GROUP)
            assert (group.me, group.dossiers, group.winners) == (None, (), ())
            for seat in range(state.seats):
                view = RULES.view(state, seat)
                assert replace(view, me=None) == group
                assert all(page.fate is None for page in view.me.pages)
                assert all(found.investigator == seat for found in view.me.evidence)
                assert view.me.kira is None or view.me.character in ("misa", "near", "mikami")


def test_only_the_news_and_accusations_are_public_events():
    for seed in range(20):
        for state, move in random_match(seed):
            for event in RULES.apply(state, move)[1] if move else ():
                if event.kind in ("turn", "accusation", "collection", "end"):
                    assert event.audience is None
                else:
                    assert event.audience == ((event.data["seat"],) if "seat" in event.data else ())


def test_misa_learns_of_kira_with_her_first_note():
    table = Table()
    assert table.me(MISA).kira is None
    assert table.deal(X).me(MISA).kira == KIRA


def test_only_the_intended_victim_sees_the_yellow_card():
    table = Table()
    table.turn(MISA, (KIRA, "kill", X), (NEAR, "block", KIRA))
    assert [seat for seat in range(8) if table.me(seat).pages[0].yellow_card] == [X]


def test_past_turns_can_be_read_from_the_present():
    table = Table()
    table.turn(MISA, (KIRA, "kill", X))
    before = table.me(KIRA).pages
    table.turn(MELLO, (KIRA, "kill", MISA))
    view = table.deal(L).view(KIRA)
    assert view.me.pages[:1] == before
    assert [len(view.in_play_at(turn)) for turn in (1, 2, 3)] == [8, 7, 6]
    assert (len(table.me(X).pages), table.me(X).actions) == (1, {})


@pytest.mark.parametrize("viewer", [-1, 8, True])
def test_a_seat_that_does_not_exist_sees_what_the_group_sees(viewer):
    table = Table().deal(MISA)
    assert table.view(viewer) == table.view(Onlooker.GROUP)
    assert RULES.legal_moves(table.state, viewer) == []


def test_a_forgery_takes_nothing_from_the_forgers_secrets():
    one, other = twins()
    for character in Character:
        assert forge(one.view(4), character, 7) == forge(other.view(4), character, 7)


def test_forgeries_fit_the_public_facts_and_show_all_that_real_notes_can():
    shown = set()
    for seed, state in enumerate(open_turns(range(40))):
        view = RULES.view(state, state.in_play[0])
        for character in set(view.cast):
            forged = forge(view, character, seed)
            me = forged.me
            assert replace(forged, me=view.me) == view
            assert (me.character, len(me.pages)) == (character, view.turn)
            assert me.kira is None or me.kira in set(view.in_play) - {me.seat}
            assert all(set(targets) <= set(view.in_play) for targets in me.actions.values())
            assert me.pages[-1].note is None
            shown |= {found.source for found in me.evidence} | set(me.actions)
            shown |= {page.paper for page in me.pages}
            shown |= {"yellow" for page in me.pages if page.yellow_card}
    assert shown >= {"legacy", "arrest", "kill", "borrowed", "death_note", "ordinary", "yellow"}


def test_any_seat_can_forge_at_any_stage():
    for seed in range(15):
        for state, move in random_match(seed):
            if not move or move["do"] == "deal":
                view = RULES.view(state, seed % state.seats)
                for character in set(view.cast):
                    assert len(forge(view, character, seed).me.pages) == len(view.me.pages)


def test_only_a_seat_can_forge_and_only_from_the_cast():
    table = Table(["kira", "l", "near", "mello"])
    with pytest.raises(IllegalMove, match="not in this match"):
        forge(table.view(0), "misa", 1)
    with pytest.raises(IllegalMove, match="no such seat"):
        forge(table.view(Onlooker.GROUP), "l", 1)
