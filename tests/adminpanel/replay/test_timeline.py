"""The admins' timeline, which settles "I tapped in time" and "I never got my note"."""

import html
import re

import pytest
from django.utils import translation

from adminpanel.replay import timeline_words
from adminpanel.replay.timeline import MAX_ROWS
from gamecore.models import TimelineEntry
from gamecore.models.schedules import DiaryLine
from telegrambot import refusals
from telegrambot.games.registry import TELEGRAM_GAMES
from tests.adminpanel.replay.stored import NAMES, SHORT_STORY, at_random, store
from tests.support import deathnote
from tests.support.panel import operator, text

pytestmark = pytest.mark.django_db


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
        f"{labels[0]} Tap refused That button is from earlier. Use the latest message.",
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
