"""No message tells a chat anything about cards that it may not see."""

import pytest

from tests.support import phantom as ph
from tests.support.secrecy import observe

pytestmark = pytest.mark.secrecy

# An honest deal, one in which seat 0 holds other cards, and one in which all the others do.
# Each investigator shows the same colour in all three, by a Phantom's bluff where it must.
DEALS = {
    2: ([7, 2, 8, 3, 6, 9, 10, 4], [5, 1, 8, 3, 1, 7, 10, 4], [7, 2, 1, 5, 6, 9, 3, 1]),
    3: (
        [7, 2, 1, 8, 3, 1, 6, 9, 4, 5, 10],
        [2, 1, 10, 8, 3, 1, 6, 9, 4, 5, 7],
        [7, 2, 1, 9, 1, 8, 3, 10, 6, 5, 4],
    ),
    4: ([7, 2, 8, 3, 6, 9, 10, 4], [5, 1, 8, 3, 6, 9, 10, 4], [7, 2, 1, 5, 3, 8, 6, 1]),
}
COLOURS = ("blue", "red", "yellow", "blue")


def up_to_the_last_guess(world, seats, deal):
    group, users = world.friends(seats)
    ph.begin(world, group, users, deal=deal)
    while ph.view(world).stage == "discard":
        ph.move(world, users, group)
    while (investigator := (table := world.table()).view(0).to_play) is not None:
        seat, colour = table.seats[investigator % seats], COLOURS[investigator]
        card = next(move["card"] for move in table.legal_moves(seat) if move["token"] == colour)
        position = ph.view(world).hands[investigator].cards.index(card)
        ph.play(world, users[seat.index], position, colour, group if investigator else None)
    for _guess in range(seats - 1):
        ph.move(world, users)
    return [group, *users]


@pytest.mark.parametrize("seats", DEALS)
def test_other_cards_make_the_same_messages(world, seats):
    honest, first_differs, others_differ = (
        observe(world, up_to_the_last_guess, seats, deal) for deal in DEALS[seats]
    )
    unchanged = [True, False] + [True] * (seats - 1)
    assert [a == b for a, b in zip(honest, first_differs, strict=True)] == unchanged
    unchanged = [True, True] + [False] * (seats - 1)
    assert [a == b for a, b in zip(honest, others_differ, strict=True)] == unchanged


def test_the_phantoms_remark_and_its_time_owe_nothing_to_the_cards_still_in_hand(world):
    def scenario(world, deal):
        group, *users = up_to_the_last_guess(world, 4, deal)
        ph.move(world, users)
        assert group.find("🎩 The Phantom: ")
        return [group]

    assert observe(world, scenario, [7, 2, 8, 3, 6, 9, 10, 4]) == observe(
        world, scenario, [7, 1, 8, 5, 6, 1, 10, 3]
    )


def test_a_watcher_is_sent_the_same_whatever_is_dealt(world):
    def watched(world, deal):
        group, *_users = up_to_the_last_guess(world, 4, deal)
        wendy = world.person("Wendy")
        wendy.join(group)
        world.say(wendy, "/watch", group)
        assert world.tap(wendy, wendy, "Mina").text.startswith("Noted")
        return [wendy]

    honest, *others = (observe(world, watched, deal) for deal in DEALS[4])
    assert others == [honest, honest]


def test_a_hand_is_behind_a_spoiler_and_off_the_buttons(world):
    group, users = world.friends(2)
    ph.begin(world, group, users, deal=[7, 1, 8, 3, 6, 9, 10, 4])
    hand = users[0].last
    assert hand.protect_content and not hand.photo
    [hidden] = hand.covered("spoiler")
    assert "7 Businessman" in hidden and "1 Phantom" in hidden
    assert not any(name in hand.text.replace(hidden, "") for name in ("Businessman", "Phantom"))
    assert hand.keyboard[:2] == group.last.keyboard[:2]
