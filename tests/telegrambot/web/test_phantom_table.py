"""The Phantom at the live table."""

import re

import pytest

from tests.support import first_case
from tests.support import phantom as ph
from tests.support.phantom_table import crime_to_its_last_magnifier, moves

# The Forensic scientist, the Politician, a Phantom and the Businessman are played first.
DEAL = [5, 2, 10, 3, 1, 6, 7, 8]
CLUES = ("red", "blue", "blue", "blue")


def sit_down(world, tables, command="/new phantom", **options):
    group, users = world.friends(4)
    ph.begin(world, group, users, command, deal=DEAL, **options)
    return group, users, [tables.open(user) for user in users]


@pytest.mark.parametrize(("seats", "language"), [(2, "en"), (3, "ko"), (4, "en")])
def test_a_match_is_played_to_its_end_with_one_player_in_chat(world, tables, seats, language):
    group, users = world.friends(seats, language)
    ph.begin(world, group, users, target=5)
    pages = {seat: tables.open(users[seat]) for seat in range(1, seats)}
    while world.match().live:
        waiting = ph.view(world).waiting
        assert [seat for seat in pages if moves(pages[seat])] == [one for one in waiting if one]
        if waiting[0] == 0:
            ph.move(world, users)
            continue
        page = pages[waiting[0]]
        tap = moves(page)[-1]
        assert [page.post(tap).status_code for _tap in range(2)] == [200, 409]

    for seat, page in pages.items():
        assert ('class="yours"' in page.html) == world.table().seats[seat].won


def test_every_card_has_three_clues_and_only_a_phantom_can_use_them_all(world, tables):
    _group, _users, pages = sit_down(world, tables)
    pages[0].press(ending=":play:0:red")
    pages[1].press(ending=":play:0:blue")
    assert len([tap for tap in pages[2].buttons if ":play:" in tap]) == 6
    usable = [tap.partition(":play:")[2] for tap in moves(pages[2])]
    assert usable == ["0:yellow", "0:red", "0:blue", "1:yellow"]
    assert "Played · 10 Politician" in pages[1].text
    assert "Joon plays a card. The clue: Blue" in pages[0].text


def test_the_reveal_takes_its_steps_in_order_and_has_the_groups_narrator(world, tables):
    group, _users, pages = sit_down(world, tables)
    crime_to_its_last_magnifier(world, pages, CLUES)
    assert 'id="reveal"' not in pages[0].html
    pages[0].press("Point at Sora")

    html, text = pages[3].html, pages[3].text
    assert re.findall(r'class="turning" style="--at:(\d)"', html) == ["1", "2", "3", "4"]
    assert re.findall(r'<li style="--at:(\d)">(.*?) </li>', html) == [
        ("5", "5 Forensic scientist clears 10 Politician."),
        ("6", "The highest suspect is 7 Businessman."),
    ]
    assert '<span class="clears" style="--at:5;--reach:1;' in html
    assert "Sora lured with a Phantom +1" in text
    assert "Last culprit: 7 Businessman (Theo)" in text
    assert "Seen earlier this round: 1 Phantom, 5 Forensic scientist, 7 Businessman, 10" in text
    told = next(each.text for each in group.bot_messages if "🎩 The Phantom" in each.text)
    assert told.partition("🎩 The Phantom: ")[2].splitlines()[0] in text


def test_a_card_is_chosen_ahead_and_taken_back_in_a_slow_match(world, tables):
    _group, _users, pages = sit_down(world, tables, "/new phantom 1d")
    pages[1].press(ending=":0:blue")
    pages[1].press("Take my choice back")
    assert "Take my choice back" not in pages[1].text
    pages[1].press(ending=":1:yellow")
    pages[0].press(ending=":play:0:red")
    world.advance(61)
    assert "Played · 3 Courier" in pages[1].text


def test_nobody_can_move_in_a_pause_and_a_missed_move_is_told(world, tables):
    group, users, pages = sit_down(world, tables)
    world.say(users[0], "/pause", group)
    assert not moves(pages[0])
    assert "5 Forensic scientist" in pages[0].text
    pages[0].press("Resume")
    world.finish_phase()
    assert "Mina ran out of time" in pages[2].text


def test_the_first_case_is_guided_at_the_table(world, tables):
    page = tables.open(first_case.start(world, "phantom"))
    world.advance_until(lambda: "tap A Yellow" in page.text, limit=20)
    assert "Not yet!" in page.press(ending=":play:1:blue").text
    assert page.press(ending=":play:0:yellow").status_code == 200


def test_the_ending_keeps_pace_with_the_group(world, tables):
    world.keep_pauses()
    group, users = world.friends(3)
    ph.begin(world, group, users[:2], target=5)
    page = tables.open(users[2])
    ph.play_out(world, users)

    def shown():
        tables.sync(world.match().pk)
        return [part for part in ("reveal", "curtain", "result") if f'id="{part}"' in page.html]

    assert shown() == ["reveal"]
    world.advance(5)
    assert shown() == ["reveal", "curtain"]
    assert "wins!" not in group.last.text
    world.advance(5)
    assert shown() == ["reveal", "curtain", "result"]
    assert "wins!" in group.last.text
