import codecs
import csv
import io
import json
import re
from datetime import UTC, datetime

import pytest
from asgiref.sync import async_to_sync
from django.core.cache import cache
from django.db import connection
from django.test import AsyncClient
from django.test.utils import CaptureQueriesContext

from adminpanel import exports, paging
from gamecore import records
from gamecore.models import Match
from gamecore.queries import history
from tests.support.panel import account, circle, played, text


def codes(client, query):
    page = client.get(f"/admin/matches/?{query}").content.decode()
    return re.findall(r'href="/admin/matches/(\w+)/"', page)


def download(client, path):
    return b"".join(client.get(path).streaming_content)


@pytest.fixture
def pair(club):
    owls = circle("Night Owls", ["Ada", "Noor", "100%_", "Owen"])
    return (
        played(club, at=datetime(2026, 3, 1, 20, tzinfo=UTC)),
        played(owls, "phantom", at=datetime(2026, 3, 5, 9, tzinfo=UTC)),
    )


@pytest.mark.parametrize("few", [history.FEW, 0])
def test_search_finds_players_rooms_and_codes(owner, pair, monkeypatch, few):
    monkeypatch.setattr(history, "FEW", few)
    old, new = (match.code for match in pair)
    wanted = {"": [new, old], "서연": [old], "owl": [new], f"%23{old.lower()}": [old]}
    wanted |= {"o": [new, old], "%25": [new], "nobody": []}
    assert {query: codes(owner, f"q={query}") for query in wanted} == wanted


def test_filters(owner, pair):
    old, new = pair
    Match.objects.filter(pk=new.pk).update(voided=True)
    wanted = {
        "game=phantom": [new.code],
        f"ending={old.ending}": [old.code],
        "status=running": [],
        "status=voided": [new.code],
        "since=2026-03-02": [new.code],
        "until=2026-03-01": [old.code],
        f"room={old.room_id}": [old.code],
        f"player={new.host_id}&game=deathnote": [],
    }
    assert {query: codes(owner, query) for query in wanted} == wanted
    owner.cookies["zone"] = "Asia%2FSeoul"
    assert codes(owner, "since=2026-03-02&until=2026-03-02") == [old.code]


def test_pages_follow_each_other(owner, pair, monkeypatch):
    monkeypatch.setattr(paging, "PAGE_SIZE", 1)
    assert "?q=o&amp;page=2" in owner.get("/admin/matches/?q=o").content.decode()
    assert codes(owner, "q=o&page=2") == [pair[0].code]
    assert owner.get("/admin/matches/?page=3").status_code == 404


def test_a_bad_filter_is_explained(owner):
    explained = {
        "since=2026-02-30": "Enter a valid date",
        "until=9999-12-31": "less than or equal to",
        "since=0001-01-01": "greater than or equal to",
        "since=2026-03-02&until=2026-03-01": "before the first",
        "game=chess": "Select a valid choice",
        "room=1e99": "Enter a whole number",
        f"player={10**30}": "less than or equal to",
        "q=%00": "Null characters",
        f"q={'x' * 65}": "at most 64",
    }
    for query, reason in explained.items():
        for path in ("matches/", "matches.csv"):
            response = owner.get(f"/admin/{path}?{query}")
            assert response.status_code == 400 and reason in text(response), query
    assert owner.get("/admin/players/?q=%00").status_code == 400
    assert owner.get("/admin/rooms/?q=%00").status_code == 400


def test_a_bad_address_is_not_found(owner):
    owner.cookies["zone"] = "../../nowhere"
    paths = f"""matches/NOSUCH/ matches/%00/ matches.xml players/0/ players/{10**30}/ rooms/-1/
        operators/{10**30}/ ?days=0 log/?page=0 log/?page=x matches/?page={10**30} players/?order=x
        matches/?room=7 nothing/ auth/user/ gamecore/match/"""
    for path in paths.split():
        response = owner.get(f"/admin/{path}")
        assert response.status_code == 404 and "no such page" in text(response), path


def test_csv_opens_in_excel_and_holds_no_formula(owner):
    match = played(circle("=1+1", ["+서연", "@b", "-c", "＝d"]))
    played(circle("Other", "abcd"), "phantom")
    owner.cookies["django_language"] = "ko"
    raw = download(owner, "/admin/matches.csv?game=deathnote")
    assert raw.startswith(codecs.BOM_UTF8)
    (row,) = csv.DictReader(io.StringIO(raw.decode("utf-8-sig")))
    assert (row["코드"], row["게임"], row["그룹"]) == (match.code, "데스노트", "'=1+1")
    assert row["플레이어"].startswith("'") and "+서연" in row["플레이어"]


def test_csv_words_the_endings_as_programs_have_read_them(owner, pair):
    Match.objects.filter(game="deathnote").update(ending="turn_limit")
    rows = csv.DictReader(io.StringIO(download(owner, "/admin/matches.csv").decode("utf-8-sig")))
    assert {row["Ending"] for row in rows} == {"Out of turns", "Won on points"}


def test_exported_records_replay_to_the_same_ending(owner, pair):
    lines = download(owner, "/admin/matches.jsonl").splitlines()
    endings = [records.replay(json.loads(line)).report["ending"] for line in lines]
    assert endings == [pair[1].ending, pair[0].ending]
    assert "Exported matches" in text(owner.get("/admin/log/"))


def test_under_asgi_a_batch_is_read_only_when_the_last_has_gone(pair, monkeypatch):
    monkeypatch.setattr(exports, "BATCH", 1)
    client = AsyncClient()
    client.force_login(account())

    async def read():
        response = await client.get("/admin/matches.csv")
        chunks = []
        async for chunk in response:
            chunks.append(chunk)
            if len(chunks) == 2:
                await Match.objects.filter(pk=pair[0].pk).aupdate(code="LATER2")
        return chunks

    _heading, first, second = async_to_sync(read)()
    assert pair[1].code.encode() in first and b"LATER2" in second


def test_the_number_of_queries_does_not_grow_with_the_data(owner, club):
    def grow(friends, seed):
        match = played(friends, seed=seed)
        played(friends, "phantom", seed=seed)
        match.seats.update(missed=1)
        owner.post(f"/admin/matches/{match.code}/void/", {"reason": "x"})
        owner.post(f"/admin/matches/{match.code}/restore/", {"reason": "x"})
        owner.post(f"/admin/players/{friends.people[seed].pk}/ban/", {"reason": "x"})
        account(f"operator{seed}", "ban_players")
        return match

    def count(path):
        cache.clear()
        with CaptureQueriesContext(connection) as queries:
            assert owner.get(f"/admin/{path}").status_code == 200
        return len(queries)

    match = grow(club, 1)
    paths = f"""? matches/ matches/?q=Mina matches/{match.code}/ players/ players/?order=lapses
        players/{club.people[0].pk}/ rooms/ rooms/{club.room.pk}/ bans/ log/ health/ operators/"""
    before = {path: count(path) for path in paths.split()}
    grow(club, 2)
    grow(circle("More", "abcdefg"), 3)
    assert {path: count(path) for path in paths.split()} == before
