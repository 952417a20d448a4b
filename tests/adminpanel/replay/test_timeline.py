"""The admins' timeline, which settles "I tapped in time" and "I never got my note"."""

import html
import re
from pathlib import Path
from typing import get_args

import pytest
from django.utils import translation

import gamecore
from adminpanel import words
from adminpanel.replay import timeline_words
from adminpanel.replay.timeline import MAX_ROWS
from gamecore.models import Seat, TimelineEntry
from gamecore.models.schedules import DiaryLine
from gamecore.presenter import Announcement
from telegrambot import refusals
from telegrambot.games.registry import TELEGRAM_GAMES
from tests.adminpanel.replay.stored import NAMES, SHORT_STORY, at_random, store
from tests.support import deathnote, hosting, phantom
from tests.support.panel import operator, submit, text

pytestmark = pytest.mark.django_db

STALE = "That button is from earlier. Use the latest message."


def rows(browser, match, **query):
    page = browser.get(f"/admin/matches/{match.code}/", query).text
    found = re.findall(r"<li><time[^>]*>[^<]*</time>(.*?)</li>", page)
    return [" ".join(html.unescape(re.sub("<[^>]*>", " ", row)).split()) for row in found]


def note(match, kind, seat=None, phase=1, public=False, **data):
    seat = None if seat is None else match.seats.get(number=seat)
    fields = {"seat": seat, "phase": phase, "kind": kind, "public": public, "data": data}
    TimelineEntry.objects.create(match=match, **fields)


@pytest.mark.secrecy
@pytest.mark.django_db(transaction=True)
def test_a_real_match_is_on_the_timeline_once_its_secrets_are_opened(site):
    group, users = site.friends(4)
    match = deathnote.begin(site, group, users)
    kira, labels = users[0], [seat.label for seat in site.table().seats]
    first_note = deathnote.note_of(kira)
    button = f"g:{match.code}:1"
    site.tap(kira, first_note, data=f"{button}:kill:1")
    site.tap(kira, first_note, data=f"{button}:blank")
    site.finish_phase()
    site.advance(1)
    site.tap(kira, first_note, data=f"{button}:kill:2")
    DiaryLine.objects.create(seat=site.table().seats[0], phase=2, text="For the end only")
    site.advance(1)
    admin, page = operator("ryuk", "see_secrets"), f"/admin/matches/{match.code}/"
    assert 'id="replay"' not in admin.get(page, {"step": 2, "as": 1}).text

    admin.post(f"{page}secrets/", {"reason": "A dispute about a late tap"})
    shown = text(admin.get(page))
    assert "4 / 4" in shown and "This is as far as the match has got." in shown
    assert "For the end only" not in shown
    seen = rows(admin, match, log="all", **{"as": 1})
    expected = [
        f"{labels[0]} Delivered The turn's note",
        f"{labels[0]} Moved Kill → {labels[1]}",
        f"{labels[0]} Rewrote Pass",
        "Closed The notes are collected",
        f"{labels[0]} Tap refused Button: Kill → {labels[2]} · 1.0 s late · {STALE}",
        "Secrets opened by an operator",
    ]
    assert list(dict.fromkeys(row for row in seen if row in expected)) == expected
    assert not any(row.startswith(labels[1]) for row in seen)
    assert f"{labels[1]} Missed the deadline" in rows(admin, match, step=2)


def test_reasons_and_people_are_put_in_words(owner):
    match = store("deathnote", NAMES, SHORT_STORY)
    mina = match.seats.first().player_id
    note(match, "undelivered", 1, screen="deathnote.note", reason="Forbidden: bot was blocked")
    note(match, "taken_over", 1, public=True, why="unreachable")
    note(match, "extended", public=True, seconds=60, by=mina)
    note(match, "refused", 1, code="phantom.not_your_turn")
    note(match, "eclipse", 1, depth=3)
    assert rows(owner, match, step=2, **{"as": 2})[:5] == [
        "Joon Not delivered The turn's note · Forbidden: bot was blocked",
        "Joon A computer took the seat Unreachable",
        "Deadline extended 1 min · by Mina",
        "Joon Tap refused It is …'s move. I will message you when it is yours.",
        "Joon eclipse depth: 3",
    ]
    assert rows(owner, match, step=2, **{"as": "group"}) == [
        "Joon A computer took the seat Unreachable",
        "Deadline extended 1 min · by Mina",
        "Closed The notes are collected",
    ]


@pytest.mark.parametrize("language", ["ko", "en"])
def test_every_refusal_can_be_worded_from_its_code_alone(language):
    with translation.override(language):
        of_games = (code for game in TELEGRAM_GAMES.values() for code in game.words.refusals)
        for code in (*refusals.REASONS, *of_games):
            worded = timeline_words.detail(TimelineEntry(kind="refused", data={"code": code}), {})
            assert worded and "{" not in worded


@pytest.mark.parametrize("game", ["deathnote", "phantom"])
def test_each_entry_is_in_exactly_one_chapter(owner, game):
    options = {"target": 1, "max_turns": 3}
    match = store(game, NAMES[:4], at_random(game, 4, options), options)
    for phase in range(match.phase + 2):
        note(match, f"mark{phase}", phase=phase)
    chapters = owner.get(f"/admin/matches/{match.code}/").context["replay"].chapters
    parts = [row for chapter in chapters for row in rows(owner, match, step=chapter.step)]
    assert sorted(parts) == sorted(rows(owner, match, log="all"))


def test_a_long_timeline_says_that_it_is_cut(owner):
    match = store("deathnote", NAMES, SHORT_STORY)
    entry = {"match": match, "phase": 1, "kind": "warning"}
    TimelineEntry.objects.bulk_create(TimelineEntry(**entry) for _ in range(MAX_ROWS + 1))
    page = text(owner.get(f"/admin/matches/{match.code}/", {"step": 2}))
    assert f"These are the first {MAX_ROWS} entries." in page


@pytest.mark.django_db(transaction=True)
def test_ready_taps_show_and_a_late_tap_stands_in_the_turn_that_it_was_for(site, owner):
    party = hosting.begin(site, people=4)
    user, labels, turn = party.host, site.table().labels, f"{party.code}:1"
    old_note = deathnote.note_of(user)
    for data in (f"g:{turn}:blank", f"ready:{turn}:1", f"ready:{turn}:1", f"ready:{turn}:0"):
        site.tap(user, old_note, data=data)
        site.advance(1)
    site.finish_phase()
    for data in (f"g:{turn}:name:1:1", f"ready:{turn}:1", f"g:{turn}:Mina's words"):
        site.advance(1.5)
        site.tap(user, old_note, data=data)
    party.say(user, "/resume")
    submit(owner, f"/admin/matches/{party.code}/do/abort/")

    first, second = (rows(owner, party.match, step=step, **{"as": 1}) for step in (2, 4))
    assert [
        row.removeprefix(f"{labels[0]} ") for row in first if "eady" in row or "Tap" in row
    ] == [
        "Ready",
        "No longer ready",
        f"Tap refused Button: {labels[1]} (🔀 Other action: on) · 1.5 s late · {STALE}",
        f"Tap refused Button: Ready · 3.0 s late · {STALE}",
    ]
    assert f"{labels[0]} Tap refused {STALE}" in second and "s late" not in str(second)
    assert any("Command refused" in row for row in second)


@pytest.mark.django_db(transaction=True)
def test_a_tap_after_the_last_move_of_a_crime_belongs_to_that_crime(site, owner):
    party = hosting.begin(site, "phantom", people=4)
    for _move in range(7):
        phantom.move(site, party.players)
    (seat,) = site.table().owing
    user = party.players[seat.number]
    # A board whose edit was held back has the buttons of an earlier phase of the lap.
    button, message = f"g:{party.code}:{party.match.phase - 2}:guess:0", phantom.table_in(user)
    site.finish_phase()
    site.advance(2)
    site.tap(user, message, data=button)
    submit(owner, f"/admin/matches/{party.code}/do/abort/")
    late = f"{seat.label} Tap refused Button: Magnifier → {party.players[0].name} · 2.0 s late"
    assert any(row.startswith(late) for row in rows(owner, party.match, step=1))


@pytest.mark.parametrize("game", TELEGRAM_GAMES)
def test_a_made_up_button_has_no_name(game):
    for arguments in ([], ["name", "9", "0"], ["guess", "99"], ["play", "7", "pink"], ["discard"]):
        assert TELEGRAM_GAMES[game].drawing.describe_button(arguments, NAMES[:4]) == ""


def test_nothing_is_shown_by_its_stored_name():
    source = "".join(file.read_text() for file in Path(gamecore.__path__[0]).rglob("*.py"))
    kinds = {*get_args(Announcement), *re.findall(r'add_to_timeline\(\s*"(\w+)"', source)}
    assert [
        kind for kind in kinds if timeline_words.heading(TimelineEntry(kind=kind))[0] == kind
    ] == []
    assert set(re.findall(r'(?:abandon|_call_off)\(\w+, "(\w+)"', source)) <= set(
        words.STOP_REASONS
    )
    stored = [
        *({"why": why} for why in (*Seat.Absence.values, "stalled", "too_few")),
        *({"screen": screen} for screen in ("match_over", "phantom.opening", "some.other")),
    ]
    for data in stored:
        worded = timeline_words.detail(TimelineEntry(kind="delivered", data=data), {})
        assert worded not in ("", *data.values())
