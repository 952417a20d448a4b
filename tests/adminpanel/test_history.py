import codecs
import csv
import io
import json
import re
from datetime import UTC, datetime
from urllib.parse import urlencode

import pytest
from asgiref.sync import async_to_sync
from django.core.cache import cache
from django.core.management import call_command
from django.db import connection
from django.test import AsyncClient
from django.test.utils import CaptureQueriesContext

from adminpanel import exports, paging
from gamecore import records
from gamecore.actions.community import people
from gamecore.models import Match, Room, Seat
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


@pytest.mark.parametrize("few", [history.FEW, 0])
def test_search_finds_whatever_a_row_shows(owner, pair, monkeypatch, few):
    monkeypatch.setattr(history, "FEW", few)
    old, new = pair
    cafe = circle("CAFÉ Ünïon", ["Émile", "ЮЛИЯ", "J․K ＠home", "Zed"])
    other = played(cafe, at=datetime(2026, 4, 1, 12, tzinfo=UTC))
    people.get_or_create_player(cafe.people[0].telegram_id, "Renamed", None)
    Seat.objects.filter(player=cafe.people[3]).update(label="Zed 2")
    Seat.objects.create(match=old, label="🤖 Popcorn")
    Room.objects.filter(pk=new.room_id).update(private=True)
    wanted = {
        other: [
            "émile",
            "EMILE",
            "e\u0301mile",
            "renamed",
            "юлия",
            "café ünïon",
            "j.k @h",
            "zed 2",
        ],
        old: ["popcorn", "🤖 Popcorn", "2026-03-01"],
        new: ["Practice", "practice", "phantom", "won on points"],
    }
    for match, queries in wanted.items():
        found = {query: codes(owner, urlencode({"q": query})) for query in queries}
        assert found == {query: [match.code] for query in queries}
    for query in ("Night Owls", "Zed 3", "2026-02-30", ".*", "[", "\\", "^", "a|b", "]-["):
        assert codes(owner, urlencode({"q": query})) == []
    assert "ЮЛИЯ" in text(owner.get("/admin/players/?q=юлия"))
    assert "Ünïon" in text(owner.get("/admin/rooms/?q=union"))
    owner.cookies["django_language"] = "ko"
    assert codes(owner, "q=연습") == [new.code]


def test_the_date_filter_uses_the_date_that_is_shown(owner, club):
    opened, starts = datetime(2026, 3, 1, tzinfo=UTC), datetime(2026, 3, 6, 12, tzinfo=UTC)
    sheet = Match.objects.create(
        room=club.room, game="phantom", turn_seconds=60, created_at=opened, starts_at=starts
    )
    assert "2026-03-06 12:00" in text(owner.get("/admin/matches/"))
    assert codes(owner, "since=2026-03-06&until=2026-03-06") == [sheet.code]
    assert codes(owner, "until=2026-03-05") == []


def test_in_play_now_leads_to_as_many_matches_as_it_counts(owner, club):
    for topic, status in enumerate(("running", "paused", "lobby")):
        fields = {"game": "phantom", "turn_seconds": 60, "topic_id": topic, "status": status}
        Match.objects.create(room=club.room, **fields)
    query, count = re.search(
        r'\?(\S+)">In play now</a></dt><dd>(\d+)', owner.get("/admin/").text
    ).groups()
    assert len(codes(owner, query)) == int(count) == 2


def test_an_export_is_logged_with_its_filter_and_format(owner, pair):
    download(owner, "/admin/matches.csv?q=owl&game=phantom&since=2026-03-02")
    download(owner, "/admin/matches.jsonl")
    log = text(owner.get("/admin/log/"))
    assert "CSV · Search: owl · Game: Tricks and the Phantom · From: 2026-03-02" in log
    assert "Records · All matches" in log


def test_an_empty_export_explains_itself(owner, pair):
    Match.objects.update(status="abandoned", ending="")
    shown = text(owner.get("/admin/matches.jsonl?game=phantom", follow=True))
    assert "played to its end has a record" in shown
    assert pair[1].code in shown and pair[0].code not in shown
    assert "No match fits" in text(owner.get("/admin/matches.csv?q=nobody", follow=True))
    assert "Exported" not in text(owner.get("/admin/log/"))
    call_command("export_matches", stderr=(said := io.StringIO()))
    assert "there is no record" in said.getvalue()


def test_a_voided_matchs_record_says_so(owner, pair, tmp_path):
    Match.objects.filter(pk=pair[1].pk).update(voided=True)
    (file := tmp_path / "all").write_bytes(download(owner, "/admin/matches.jsonl"))
    assert [record.get("voided") for record in records.read_records(file)] == [True, None]
    call_command("replay", str(file), stdout=(told := io.StringIO()))
    assert told.getvalue().count("This result was voided") == 1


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
