"""The buttons under a note, which are the same for every character."""

import pytest

from tests.support import deathnote as dn
from tests.support.chats import data_of


def seen_by_a_neighbour(user):
    note = dn.note_of(user)
    (hidden,) = note.covered("spoiler")
    labels = [label.split(" (")[0].removesuffix("（自分）") for label in note.labels]
    shape = note.text.replace(hidden, "\n" * hidden.count("\n"))
    return shape, labels, data_of(note), [b.style for b in note.buttons]


@pytest.mark.secrecy
@pytest.mark.parametrize("language", ["en", "ko", "ja"])
def test_a_neighbour_sees_the_same_whatever_the_character(world, language):
    group, users = world.friends(8, language)
    dn.begin(world, group, users, second=5)
    for ending in (None, "switch:1", "blank"):
        taps = [dn.press(world, user, ending) for user in users if ending]
        assert len({(tap.text, tap.alert) for tap in taps}) <= 1
        assert len({repr(seen_by_a_neighbour(user)) for user in users}) == 1


def test_one_tap_writes_what_the_hidden_text_says_a_name_means(world):
    group, users = world.friends(7)
    dn.begin(world, group, users, second=1)
    meanings = ["kill", "trace", "block", "suspect", "suspect", "borrow"]
    assert [dn.meaning(user) for user in users[:6]] == meanings
    assert "Kira is Mina" in dn.note_of(users[4]).text

    for user, action in zip(users, meanings, strict=False):
        before = dn.note_of(user)
        assert world.tap(user, before, "Yuna").text == "Written."
        after = user.message(before)
        assert f"Written: {action}" in after.covered("spoiler")[0]
        assert after.keyboard == before.keyboard
        assert after.text.count("\n") == before.text.count("\n")
    dn.write(world, users[2])
    assert "Written: pass" in dn.note_of(users[2]).text


def test_the_switch_gives_the_second_action_and_an_illegal_name_gets_its_reason(world):
    group, users = world.friends(6)
    dn.begin(world, group, users, second=5)
    detective, near, mikami = users[1], users[2], users[5]
    assert "switches to 🙏 Borrow" in dn.note_of(mikami).text and dn.meaning(mikami) == "kill"
    refused = world.tap(near, near, "(me)")
    assert (refused.text, refused.alert) == ("You cannot name yourself.", True)
    dn.play_turn(world, users, {0: ("kill", 4), 1: ("trace", 4)})

    assert dn.meaning(detective) == "trace"
    world.tap(detective, detective, "🔀")
    assert "hidden text says why" in world.tap(detective, detective, "Theo").text
    assert "You need evidence" in dn.note_of(detective).covered("spoiler")[0]
    assert "Nothing is written" in dn.note_of(detective).text
    world.tap(detective, detective, "Mina")
    world.finish_phase()
    assert world.match().ending == "kira_arrested"


def test_a_note_says_who_has_just_gone_out_and_what_was_written_before(world):
    group, users = world.friends(6)
    dn.begin(world, group, users, second=1)
    dn.play_turn(world, users, {0: ("kill", 4)})
    note = dn.note_of(users[0])
    (hidden,) = note.covered("spoiler")
    assert "🩸 Hana was killed" in note.text.replace(hidden, "") and "Hana" not in note.labels
    assert "Earlier: turn 1 kill Hana 📓" in hidden


@pytest.mark.parametrize("supergroup", [True, False])
def test_a_note_links_back_to_a_supergroup(world, supergroup):
    group, users = world.friends(4, supergroup=supergroup)
    dn.begin(world, group, users)
    dn.play_turn(world, users)
    links = [button.url for button in dn.note_of(users[0]).buttons if button.url]
    addresses = [f"https://t.me/c/{str(group.id)[4:]}/{m.id}" for m in group.bot_messages]
    assert len(links) == supergroup and set(links) <= set(addresses)
