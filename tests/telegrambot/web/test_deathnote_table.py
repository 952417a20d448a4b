"""Death Note at the live table."""

import json
from urllib.parse import quote

import pytest

from gamecore.rules.deathnote import Action, Note
from tests.support import confinement
from tests.support import deathnote as dn
from tests.support.deathnote_table import tap_seat

KIRA, L, NEAR, MELLO, MISA = range(5)


def seated(world, tables, count=5, **options):
    group, users = world.friends(count)
    dn.begin(world, group, users, **options)
    return group, [tables.open(user) for user in users]


def note_of(world, seat):
    return world.table().view(seat).me.pages[-1].note


@pytest.mark.parametrize(
    ("seat", "target", "button", "written"),
    [
        (KIRA, L, "Write this name", Note(Action.KILL, L)),
        (KIRA, L, "Other action", Note(Action.KILL, L)),
        (KIRA, KIRA, "Write this name", Note(Action.KILL, KIRA)),
        (L, L, "Write this name", Note(Action.TRACE, L)),
        (NEAR, NEAR, "Write this name", Note(Action.BLANK)),
        (MISA, L, "Write this name", Note(Action.SUSPECT, L)),
    ],
)
def test_a_seat_is_written_in_the_characters_own_way(world, tables, seat, target, button, written):
    _group, pages = seated(world, tables, second=MELLO)
    assert tap_seat(pages[seat], target, button).json()["text"] == "Written."
    assert note_of(world, seat) == written


def test_the_other_action_arrests_only_where_there_is_evidence(world, tables):
    _group, pages = seated(world, tables, second=MELLO)
    tap_seat(pages[KIRA], MISA, "Write this name")
    tap_seat(pages[L], MISA, "Write this name")
    world.finish_phase()
    assert "Your trace was right" in pages[L].text

    assert tap_seat(pages[L], NEAR, "Other action").json()["text"] == "Written."
    assert note_of(world, L) == Note(Action.TRACE, NEAR)
    tap_seat(pages[L], KIRA, "Other action")
    for bad in (f"2:0:{MISA}", "2:0:99", "2:0:x", "2:x:0", "1:0:0", "2:0"):
        assert pages[L].post(f"write:{pages[L].code}:{bad}").status_code == 409
    assert pages[MISA].post(f"write:{pages[L].code}:2:0:0").status_code == 409
    assert note_of(world, L) == Note(Action.ARREST, KIRA)


def test_the_news_has_the_words_that_the_group_read(world, tables):
    group, pages = seated(world, tables, second=MELLO)
    tap_seat(pages[KIRA], MISA, "Write this name")
    world.finish_phase()
    _title, *told = filter(None, group.find("The notes of turn 1").text.splitlines())
    assert len(told) >= 3
    for line in told[-3:]:
        assert line.replace(" ", "") in pages[L].text.replace(" ", "")
    world.finish_phase()
    assert "Earlier turns Turn 1 Killed: Hana" in pages[L].text


def test_claims_outlast_the_talk_and_a_changed_story_shows(world, tables):
    _group, pages = seated(world, tables)
    for character in ("l", "misa", None):
        if character:
            tap_seat(pages[L], KIRA, "Who are you?")
            pages[KIRA].press(ending=f":character:{character}")
        for page in pages:
            page.press("Pass")
        world.finish_phase()
    assert "Nobody has spoken lately" in pages[NEAR].text
    assert "Mina Claims to be L → Misa" in pages[NEAR].text


def test_the_tally_the_accuseds_question_and_confinement(world, tables):
    group, users = world.friends(5)
    confinement.begin(world, group, users)
    pages = [tables.open(user) for user in users]
    for page in pages[1:4]:
        tap_seat(page, KIRA, "Accuse")
    pages[MELLO].press("Withdraw")
    assert "2/2 Mina ← Joon , Sora As it stands, Mina is confined" in pages[MISA].text
    assert "you are confined next turn" in pages[KIRA].text
    assert "you are confined" not in pages[L].text

    world.advance_until(lambda: any(tap.startswith("reply") for tap in pages[KIRA].buttons))
    assert "you stand accused by Joon, Sora" in pages[KIRA].text
    assert pages[KIRA].press("No comment").status_code == 200
    world.finish_phase()
    assert "You are confined." in pages[KIRA].text
    assert tap_seat(pages[L], KIRA, "Accuse").status_code == 409


def test_a_forgery_is_drawn_as_the_real_thing_and_changes_nothing(world, tables):
    group, users = world.friends(5)
    match = dn.begin(world, group, users, cast=["l", "kira", "near", "mello", "misa"], second=3)
    real, forger = tables.open(users[1]), tables.open(users[0])
    for page in (real, forger):
        tap_seat(page, MISA, "Write this name")
    sent = len(forger.received)
    forged = json.loads(forger.post(f"forgery:{match.code}:kira").json()["text"])
    assert forged["card"] in real.html
    assert forged["note"] in real.html
    assert (len(forger.received), note_of(world, 0)) == (sent, Note(Action.TRACE, MISA))
    assert forger.post(f"forgery:{match.code}:mikami").status_code == 409


def test_the_shinigami_deals_speaks_hurries_and_collects(world, tables):
    group, users = world.friends(6)
    match = world.lobby(group, users[:5])
    world.tap(users[5], group.last, data=f"chair:{match.code}")
    world.dice.rigged = [["kira", "l", "near", "mello", "misa"]]
    console, player = tables.open(users[5]), tables.open(users[MELLO])
    console.press("Begin")
    assert "You are Mello" in player.text
    assert tap_seat(console, KIRA, "second Death Note").status_code == 409
    tap_seat(console, MELLO, "second Death Note")
    assert "This is a Death Note" in player.text

    console.post(f"speech:{match.code}:{quote('Apples: <b>now</b>', safe='')}")
    assert "Apples: <b>now</b>" in group.last.text
    assert "Apples: &lt;b&gt;now" in player.html
    assert console.post(f"speech:{match.code}:{'a' * 301}").status_code == 409
    assert player.post(f"speech:{match.code}:hello").status_code == 409

    tap_seat(player, MISA, "Write this name")
    assert "Theo Mello → Hana Misa" in console.text
    assert "Not written yet: Mina, Joon, Sora, Hana." in console.text
    deadline = world.match().deadline
    console.press("Last call")
    assert world.match().deadline < deadline
    console.press("Collect anyway")
    assert "Hana was killed" in player.text
