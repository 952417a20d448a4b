"""Who gets into a table, what they may do there, and how much."""

import logging
import re

import pytest

from gamecore.models import Player
from telegrambot.web import init_data as signed
from telegrambot.web import limits
from tests.support import deathnote as dn
from tests.support.table import init_data


@pytest.fixture
def party(world):
    """Five play, and the sixth is only a member of the group."""
    group, users = world.friends(6)
    return group, users, dn.begin(world, group, users[:5])


def test_the_page_is_the_same_shell_for_any_code(tables, party, settings):
    settings.SASIN_PLAYGROUND = False
    real, *others = (tables.request("GET", path) for path in (f"{party[2].code}/", "ZZZZZZ/", ""))
    assert {other.text for other in others} == {real.text}
    policy = real.headers["Content-Security-Policy"]
    assert policy.endswith("frame-ancestors https://web.telegram.org")
    assert "script-src 'self';" in policy
    assert not {"x-frame-options", "set-cookie"} & set(real.headers)
    for path in re.findall(r'(?:href|src)="/table/([^"]*)"', real.text):
        file = tables.request("GET", path)
        again = tables.request("GET", path, headers={"If-None-Match": file.headers["ETag"]})
        assert (file.status_code, again.status_code) == (200, 304)
    assert 'lang="ko"' in tables.request("GET", "", headers={"Accept-Language": "fr, ko-KR"}).text


@pytest.mark.parametrize(
    "path", ["static/%2e%2e/models/__init__.py", "static/web", "static/a%00", "art/en/x.jpg"]
)
def test_no_other_file_is_served(tables, path):
    assert tables.request("GET", path).status_code == 404


def test_a_bad_credential_gets_nothing_and_is_not_logged(world, tables, party, caplog):
    caplog.set_level(logging.DEBUG, "telegrambot")
    _group, users, match = party
    good = tables.credential(users[0])
    moves = world.match().move_count
    for header in (
        "",
        good.removeprefix("tma "),
        good.replace(str(users[0].id), str(users[1].id)),
        tables.credential(users[0], age=signed.MAX_AGE_SECONDS + 1),
        tables.credential(users[0], padding="x" * 5000),
        "tma " + init_data("42:another-bots-token", users[0]),
    ):
        page = tables.open(header)
        assert (page.status, page.open, "Mina" in page.text) == (401, False, False)
        assert page.post(f"g:{match.code}:1:blank").status_code == 401
    assert world.match().move_count == moves
    assert "auth_date" not in caplog.text


def test_a_code_gives_a_stranger_no_more_than_a_wrong_one(world, tables):
    group, users = world.friends(1)
    match, stranger = world.lobby(group, users), world.person("Zed", started=False)
    pages = [tables.open(stranger, code) for code in (match.code, "ZZZZZZ", "x'")]
    assert {(page.status, page.html) for page in pages} == {(403, pages[0].html)}
    assert pages[0].post(f"join:{match.code}").status_code == 403
    assert not Player.objects.filter(telegram_id=stranger.id).exists()


def test_nobody_watches_if_telegram_cannot_say_who_is_a_member(world, tables, party):
    _group, users, _match = party
    world.faults.error(400, "Bad Request: member list is inaccessible", method="getChatMember")
    assert tables.open(users[5]).status == 403
    assert tables.open(users[0]).status == 200


def test_a_practice_table_is_its_players_alone(world, tables):
    player, other = world.person("Mina"), world.person("Joon")
    world.say(player, "/start")
    world.tap(player, player.last, data="practice:phantom:")
    assert (tables.open(player).status, tables.open(other).status) == (200, 403)


def test_a_member_watches_but_cannot_move(world, tables, party):
    _group, users, match = party
    page, moves = tables.open(users[5]), world.match().move_count
    assert ("You are watching" in page.text, "You are Kira" in page.text) == (True, False)
    assert "role kira" not in page.html
    for tap in ("write:{}:1:0:0", "forgery:{}:l", "speech:{}:hello", "lastcall:{}:1"):
        assert page.post(tap.format(match.code)).status_code == 409
    for tap in ("g:{}:1:blank", "ready:{}:1:1", "say:{}:1:accuse:0", "gather:{}:1:sure"):
        assert page.post(tap.format(match.code)).status_code == 409
    assert world.match().move_count == moves


def test_another_seats_move_is_refused(world, tables):
    group, users = world.friends(4)
    world.begin(group, users, "/new phantom")
    due = world.table().phase.waiting[0]
    mine, theirs = tables.open(users[due - 1]), tables.open(users[due])
    moves = world.match().move_count
    assert mine.post(next(iter(theirs.buttons))).status_code == 409
    assert world.match().move_count == moves


def test_whoever_leaves_the_group_loses_the_table_at_once(world, tables, party):
    group, users, _match = party
    page = tables.open(users[1])
    group.kick(users[1])
    world.settle()
    assert not page.open
    assert tables.open(users[1]).status == 403


def test_a_table_takes_only_its_own_matchs_taps(world, tables, party):
    _group, users, match = party
    elsewhere = world.lobby(*world.friends(1, title="Others"))
    page = tables.open(users[0], match.code)
    for tap in (f"join:{elsewhere.code}", f"abort:{elsewhere.code}", "forget:yes", "g", "", "g:\0"):
        assert page.post(tap).status_code == 409
    assert world.table(elsewhere.code).labels == ["Mina"]
    assert world.match(match.code).live


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"", 400), (b'{"tap": 1}', 400), (b'{"tap": "\xff"}', 400), (b" " * 4097, 413)],
    ids=range(4),
)
def test_a_bad_body_is_refused(world, tables, body, status):
    group, users = world.friends(1)
    path, header = f"{world.lobby(group, users).code}/act", tables.credential(users[0])
    response = tables.request("POST", path, content=body, headers={"Authorization": header})
    assert response.status_code == status


def test_requests_are_limited_for_each_person_and_address(world, tables):
    group, users = world.friends(2)
    code = world.lobby(group, users).code
    tables.keeps_limits = True

    def statuses(header, count):
        options = {"json": {"tap": ""}, "headers": {"Authorization": header}}
        return [tables.request("POST", f"{code}/act", **options).status_code for _ in range(count)]

    assert statuses(tables.credential(users[0]), 41) == [409] * 40 + [429]
    assert statuses(tables.credential(users[1]), 1) == [409]
    assert statuses("", 259) == [401] * 258 + [429]


def test_open_tables_are_limited_for_each_person_and_address(tables, party, monkeypatch):
    _group, users, _match = party
    oldest, *rest = (tables.open(users[0]) for _ in range(limits.STREAMS_A_PERSON + 1))
    assert (oldest.open, "too many tables" in oldest.text) == (False, True)
    assert all(page.open for page in rest)

    monkeypatch.setattr(limits, "STREAMS_AN_ADDRESS", 1)
    assert tables.open(users[1], address="2001:db8::1").status == 200
    assert tables.open(users[2], address="2001:db8::2").status == 429
    assert tables.open(users[2], address="2001:db8:1::1").status == 200


def test_a_refusal_goes_on_the_timeline_and_is_in_the_language_that_telegram_tells(world, tables):
    group, users = world.friends(2, "ko", names=["Mina", "Joon"])
    match = world.lobby(group, users)
    Player.objects.update(language="en", language_known=False)
    assert "이미" in tables.open(users[1]).post(f"join:{match.code}").json()["text"]
    assert "already_seated" in match.timeline.last().data.values()
