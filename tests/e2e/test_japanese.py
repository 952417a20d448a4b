"""Japanese players meet no English, from the welcome to the replay."""

import re
from datetime import time
from zoneinfo import ZoneInfo

import polib
import pytest
from django.utils import timezone

from gamecore.models import Match, Player
from gamecore.timing.errors import Code
from gamecore.timing.plans import read_plan
from gamecore.timing.when import parse_quiet_hours
from telegrambot.games.registry import split_game
from telegrambot.models import UploadedPicture
from telegrambot.runtime import command_menus
from telegrambot.text.catalogue import LOCALE
from tests.support import deathnote, panel, phantom

NOTICE = "AIモデルによる翻訳"
_JOINED_AS_IN_ENGLISH = re.compile("[。！？] [ぁ-ヿ一-鿿]|[ぁ-ヿ一-鿿], ")
_NOT_PROSE = re.compile(r"/\w+(?:@\w+)?|Asia/Tokyo|Telegram|Sasin|English|한국어|isharong")


def foreign(text):
    return re.findall("[A-Za-z][a-z]{2,}|[가-힣]+", _NOT_PROSE.sub("/", text))


def assert_all_japanese(world, client, chats):
    for chat in chats:
        for message in chat.bot_messages:
            assert not foreign("\n".join((message.text, *message.labels))), message.text
            assert not _JOINED_AS_IN_ENGLISH.search(message.text), message.text
    assert {picture.language for picture in UploadedPicture.objects.all()} == {"ja"}
    for step in (0, 3, 999):
        replay = client.get(f"/replay/{world.match().replay_key}/", {"step": step})
        assert '<html lang="ja"' in replay.text and not foreign(panel.text(replay))


def friends(world, count):
    return world.friends(count, "ja", title="金曜の会")


def test_death_note(world, client):
    group, users = friends(world, 4)
    deathnote.begin(world, group, users, "/new デスノート 3分", second=1, computers=3)
    assert world.table().labels[4] == "🤖 もも"
    for command in ("/help", "/rules", "/settings", "/ask", "/status"):
        world.say(users[0], command, group)
    deathnote.play_turn(world, users, {0: ("kill", 3), 1: ("trace", 3)}, second=2)
    deathnote.play_turn(world, users, {1: ("arrest", 0)})
    world.advance(60)
    assert world.match().status == "ended"
    for command in ("/stats", "/history", "/top"):
        world.say(users[0], command, group)
    assert_all_japanese(world, client, [group, *users])


def test_the_phantom(world, client):
    group, users = friends(world, 3)
    phantom.begin(world, group, users, "/new トリックと怪人", target=5)
    phantom.play_out(world, users)
    world.advance(60)
    assert_all_japanese(world, client, [group, *users])


@pytest.mark.parametrize(
    "typed", [" deathnote 3分", "\u3000デスノート\u3000３分", " デスノート3分", " デスノ、3分"]
)
def test_a_game_and_a_length_however_they_are_spaced(world, typed):
    group, users = world.friends(1, "ja")
    users[0].say(f"/new@{world.telegram.bot_username}{typed}", group)
    world.settle()
    assert (world.match().game, world.match().turn_seconds) == ("deathnote", 180)


def test_a_weekly_match_is_planned_in_tokyo_time_moved_and_skipped(world):
    group, (host,) = world.friends(1, "ja")

    def start():
        match = Match.objects.get(status="lobby")
        local = match.starts_at.astimezone(match.room.zone)
        return str(local.tzinfo), local.weekday(), local.time()

    world.say(host, "/schedule 怪人 毎週金曜21時、3分", group)
    assert group.last.labels[0].startswith("東京")
    world.tap(host, group, "東京")
    assert start() == ("Asia/Tokyo", 4, time(21))
    world.say(host, "/schedule 今週だけ土曜の夜8時半", group)
    assert start() == ("Asia/Tokyo", 5, time(20, 30))
    world.say(host, "/schedule 今週はお休み", group)
    world.tap(host, group, "今週は休む")
    assert start() == ("Asia/Tokyo", 4, time(21))
    assert not [word for message in group.bot_messages for word in foreign(message.text)]


def test_a_days_button_is_a_date_and_a_weekday(world):
    group, (host,) = world.friends(1, "ja")
    world.say(host, "/schedule 怪人 そのうち", group)
    world.tap(host, group, "東京")
    today, tomorrow, later = group.last.labels[:3]
    assert (today, tomorrow) == ("今日", "明日")
    assert re.fullmatch(r"\d+/\d+\([月火水木金土日]\)", later)


def test_every_example_of_a_time_can_be_typed():
    now, zone = timezone.now(), ZoneInfo("Asia/Tokyo")
    examples = {
        split_game(re.sub(r"/\w+", "", example))[1]
        for file in (LOCALE / "ja").glob("*.po")
        for entry in polib.pofile(file)
        if "のように" in entry.msgstr
        for example in re.findall("「(.*?)」", entry.msgstr)
    }
    assert {"明日 21時", "金曜 21時", "毎日 09:00, 21:00"} < examples
    for example in examples:
        if re.search("-|から", example):
            assert parse_quiet_hours(example)
        elif problem := read_plan(example, now, zone).problem:
            assert problem.code in (Code.NO_TIME, Code.TOO_FAR, Code.PAST), example


def test_whoever_chooses_it_or_asks_for_help_is_told_that_a_model_translated_it(world):
    mina = world.person("Mina")
    assert "model" not in mina.last.text
    world.tap(mina, mina.last, "日本語")
    assert NOTICE in mina.last.text
    world.say(mina, "/help")
    assert NOTICE in mina.last.text

    group, (admin,) = world.friends(1)
    for command in ("/language 日本語", "/help", "/settings"):
        world.say(admin, command, group)
        assert NOTICE in group.last.text


def test_a_name_in_kana_stands_in_for_a_missing_language_code(world):
    for name in ("さくら", "王伟", "Mina ツ"):
        world.person(name, None)
    assert [player.language for player in Player.objects.order_by("pk")] == ["ja", "en", "en"]


def test_telegram_is_given_a_japanese_description(world):
    world.rig.call(command_menus.publish(world.rig.bot))
    assert "進行役を務めます。「開始」" in str(world.telegram.state.descriptions["ja"])


@pytest.mark.parametrize(("accepted", "shown"), [("ja", "en"), ("ja,ko-KR;q=0.8,en;q=0.5", "ko")])
def test_the_panel_takes_a_japanese_browsers_next_choice(db, client, accepted, shown):
    headers = {"Accept-Language": accepted}
    page = client.get("/admin/login/", headers=headers).text
    assert f'<html lang="{shown}"' in page and "日本語" not in page
    assert '<html lang="ja"' in client.get("/replay/none/", headers=headers).text
