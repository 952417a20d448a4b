"""The ending's steps: their order, their pace, and what they say."""

import pytest

from gamecore.ai.base import Claim, Topic
from gamecore.rules.base import Onlooker
from gamecore.rules.deathnote import RULES, cast_for
from telegrambot.games.deathnote import highlights
from telegrambot.outbound.outbox import PAUSE_SECONDS
from tests.support import deathnote as dn
from tests.support.marks import thorough
from tests.support.secrecy import observe
from tests.support.standings import COLLECT, cast, deal, note

STEPS = ["The masks come off", "Kira was Mina", "The turning point", "What really happened"]
KIRA, L, NEAR, MELLO, MISA = range(5)
NAMES = ["Kim", "Lee", "Noh", "Moon", "Min", "Mok", "Bae"]


def end_a_match(world, seats=5):
    """Mello kills Kira in the first turn, and the group has just read of it."""
    world.keep_pauses()
    group, users = world.friends(seats)
    dn.begin(world, group, users, second=MELLO)
    dn.play_turn(world, users, {MELLO: ("kill", KIRA), MISA: ("suspect", L)})
    return group, users


def shown(group):
    return [step for step in STEPS if group.find(step)]


def told(users):
    return [bool(user.find("🏁")) for user in users]


def test_the_steps_come_a_pause_apart_and_nothing_gets_ahead_of_them(world):
    group, users = end_a_match(world)
    for count in range(len(STEPS)):
        world.advance(PAUSE_SECONDS - 0.5)
        assert shown(group) == STEPS[:count]
        assert not any(told(users))
        assert not group.find("🏆") and not group.find("achievements")
        world.advance(0.5)
    assert all(told(users))
    assert "Ratings" in group.last.text and group.last.labels[0] == "🔁 Rematch"
    assert group.find("Kira was Mina").photo
    story = group.find("What really happened")
    assert story.covered("expandable_blockquote") == [story.text]


def test_a_restart_neither_loses_a_step_nor_bunches_them_up(world):
    group, users = end_a_match(world)
    world.advance(PAUSE_SECONDS)
    world.restart(down_for=600)
    assert shown(group) == STEPS[:2] and not any(told(users))
    world.advance(2 * PAUSE_SECONDS)
    assert all(told(users))
    assert [world.transcript(group).count(step) for step in STEPS] == [1] * len(STEPS)


def test_the_private_notes_do_not_wait_for_a_group_that_the_bot_has_lost(world):
    group, users = end_a_match(world)
    group.remove_bot()
    world.advance(3 * PAUSE_SECONDS)
    assert all(told(users))


def test_a_match_opened_meanwhile_is_not_interrupted(world):
    group, users = end_a_match(world)
    world.advance(PAUSE_SECONDS)
    dn.begin(world, group, users)
    messages = [message.text for message in group.bot_messages]
    assert shown(group) == STEPS and "Turn 1" in messages[-1]
    world.advance(6 * PAUSE_SECONDS)
    assert [message.text for message in group.bot_messages] == messages


@pytest.mark.secrecy
def test_until_kiras_card_nothing_tells_which_of_the_line_up_it_is(world):
    def scenario(world, kira, misa):
        roles = [None, None, "l", "near", "mello"]
        roles[kira], roles[misa] = "kira", "misa"
        world.keep_pauses()
        group, users = world.friends(5)
        dn.begin(world, group, users, cast=roles, second=2)
        for victim in (4, 3, 2):
            dn.play_turn(world, users, {kira: ("kill", victim)}, second=2 if victim > 2 else None)
        world.advance(2 * PAUSE_SECONDS - 0.5)
        assert "That leaves Mina, Joon, Sora." in group.last.text
        return [group, users[2], users[4]]

    assert observe(world, scenario, 0, 1) == observe(world, scenario, 1, 0)


@pytest.mark.parametrize("language", ["en", thorough("ko"), thorough("ja")])
def test_twenty_players_get_the_whole_ending_within_telegrams_rates(world, language):
    names = [f"{number:02}" + "뷁<&>" * 15 for number in range(20)]
    group, users = world.friends(20, language, names=names)
    dn.begin(world, group, users, "/new 15s", second=1)
    suspicions = dict.fromkeys(range(6, 20), ("suspect", 0))
    for _turn in range(4):
        dn.play_turn(world, users, suspicions, second=1)
    world.keep_pauses()
    world.enforce_limits()
    dn.play_turn(world, users, {0: ("kill", 0)})
    world.advance_until(lambda: any(told(users)), 120)
    assert group.last.labels[0].startswith("🔁")
    world.advance(5)
    assert all(told(users))
    assert {call.status for call in world.telegram.calls()} == {200}
    pages = [message for message in group.bot_messages if "🤔" in message.text]
    assert len(pages) > 1
    assert all(page.covered("expandable_blockquote") == [page.text] for page in pages)


@pytest.mark.parametrize(("seats", "consoled"), [(7, True), (8, False)])
def test_the_dead_are_told_that_they_can_win_only_if_none_can_be_an_x(world, seats, consoled):
    group, users = world.friends(seats)
    dn.begin(world, group, users, second=1)
    dn.play_turn(world, users, {0: ("kill", seats - 1)})
    assert ("still win" in users[-1].find("Blood card").text) == consoled


def revealed(*turns, **options):
    """Seven seats in the usual order. Mello has the second Death Note, or else Burned Mello."""
    state, _events = RULES.apply(RULES.start(7, options), cast(cast_for(7)))
    for moves in turns:
        for move in (deal(MELLO if MELLO in state.in_play else 6), *moves, COLLECT):
            state, _events = RULES.apply(state, move)
    assert state.ending
    return RULES.view(state, Onlooker.ALL_SEEING)


def kill(seat, writer=KIRA):
    return note(writer, "kill", seat)


BLOCKED = [kill(L), note(NEAR, "block", KIRA)]


@pytest.mark.parametrize(
    ("view", "expected"),
    [
        (revealed([], BLOCKED, [note(NEAR, "arrest", KIRA)]), "turn 2, Noh caught Kim"),
        (revealed([kill(MELLO)], [note(NEAR, "arrest", KIRA)]), "legacy told Noh"),
        (revealed([kill(KIRA, MELLO)]), "came to Moon, who wrote the name of Kim"),
        (revealed([kill(KIRA)]), "nobody expected: Kim"),
        (revealed(BLOCKED, [kill(NEAR)], [kill(L)], [kill(MELLO)]), "its owner in turn 2"),
        (revealed(BLOCKED, max_turns=1), "the arrest never came"),
        (revealed([kill(NEAR)], [kill(L)], [kill(MELLO)]), "turn 1, the hunt lost Noh"),
        (revealed([], max_turns=1), "no evidence at all"),
        (
            revealed(
                [kill(5, MELLO), note(L, "trace", 5)], [note(L, "arrest", MELLO)], max_turns=2
            ),
            "turn 2, Lee arrested the wrong person",
        ),
    ],
)
def test_the_turning_point(view, expected):
    assert expected in highlights.turning_point(view, NAMES)


def winners_of(view, claims=()):
    return {award.title[2:]: award.seat for award in highlights.awards(view, claims)}


def test_awards_go_to_those_who_earned_them():
    suspicions = [note(MISA, "suspect", KIRA), note(6, "suspect", KIRA), note(5, "borrow", L)]
    view = revealed([*suspicions, *BLOCKED], [kill(MISA)], max_turns=2)
    claims = [
        Claim(1, L, Topic.CHARACTER, "l"),
        Claim(1, 5, Topic.CHARACTER, "near"),
        Claim(1, KIRA, Topic.CHARACTER, "l", for_absent_person=True),
    ]
    # Misa knew, so her suspicion does not count.
    assert winners_of(view, claims) == {
        "Best bluff": 5,
        "Sharpest suspicion": 6,
        "Unrequited love": MISA,
        "Narrowest escape": L,
    }


def test_accusations_count_towards_awards_and_an_empty_match_has_none():
    accusations = [
        {"do": "accuse", "seat": seat, "target": target}
        for seat, target in ((KIRA, 6), (L, 6), (NEAR, KIRA))
    ]
    view = revealed(accusations, max_turns=1, confinement=True)
    assert winners_of(view) == {"Best bluff": KIRA, "Sharpest suspicion": NEAR, "Most wronged": 6}
    assert winners_of(revealed([], max_turns=1)) == {}
