"""A language that is added to `settings.LANGUAGES` and nowhere else, or taken out again."""

import re

import polib
import pytest

from gamecore.models import Player, Room
from telegrambot.models import UploadedPicture
from telegrambot.runtime import command_menus
from telegrambot.text import catalogue
from tests.support import deathnote, panel, phantom

CODE, NAME = "zh-hant", "繁體中文"
TRANSLATED = {"⚙️ Settings": "⚙️ 設定", "📖 Rules": "📖 規則", "Yellow": "黃色"}


@pytest.fixture
def third(settings, tmp_path, monkeypatch):
    settings.LANGUAGES = [*settings.LANGUAGES, (CODE, NAME)]
    (tmp_path / "ko").symlink_to(catalogue.LOCALE / "ko")
    (tmp_path / CODE).mkdir()
    file = polib.POFile()
    file.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    file.extend(polib.POEntry(msgid=english, msgstr=own) for english, own in TRANSLATED.items())
    file.save(tmp_path / CODE / "core.po")
    monkeypatch.setattr(catalogue, "LOCALE", tmp_path)


def room():
    return Room.objects.get(private=False)


def speakers(world, count):
    users = [world.person(f"P{number}", "zh-Hant") for number in range(count)]
    group = world.telegram.add_group("Friends", users)
    world.say(users[0], "/language zh-hant", group)
    return group, users


def test_a_group_reaches_every_language_from_its_settings(third, world):
    group, (admin, _member) = world.friends(2)
    world.say(admin, "/settings", group)
    for name, code, title in (
        (NAME, CODE, "設定"),
        ("한국어", "ko", "설정"),
        ("English", "en", "Settings"),
    ):
        shown = group.last
        for _twice in range(2):
            world.tap(admin, shown, name)
        assert room().language == code
        assert title in group.last.text and f"✓ {name}" in group.last.labels


def test_the_command_asks_which_language_and_only_an_admin_sets_the_groups(third, world):
    group, (admin, member) = world.friends(2)
    world.say(member, "/language", group)
    assert group.last.labels == ["🌐 한국어", "🌐 日本語", f"🌐 {NAME}"]
    assert "admins" in world.tap(member, group.last, NAME).text and room().language == "en"
    world.tap(admin, group.last, NAME)
    assert {"📖 規則", "🌐 한국어", "🌐 English"} < set(group.last.labels)


def test_a_person_chooses_it_by_button_code_or_name(third, world):
    mina = world.person("Mina")
    world.tap(mina, mina.last, NAME)
    assert "📖 規則" in mina.last.labels
    for typed, code in (
        ("영어", "en"),
        ("ZH-Hant", CODE),
        ("korean", "ko"),
        (NAME, CODE),
        ("en", "en"),
        ("Traditional Chinese", CODE),
    ):
        world.say(mina, f"/language {typed}")
        assert Player.objects.get().language == code
    world.say(mina, "/language fr")
    assert f"/language ja (日本語), /language {CODE} ({NAME})" in mina.last.text


def test_death_note_is_played_with_english_for_what_is_missing(third, world):
    group, users = speakers(world, 2)
    match = deathnote.begin(world, group, users, second=1, computers=2)
    assert {holder.language for holder in (room(), *Player.objects.all())} == {CODE}
    deathnote.play_turn(world, users)
    assert world.match().phase > match.phase and users[0].find("Your note")
    assert world.table().labels[2].endswith("Mango")
    assert {picture.language for picture in UploadedPicture.objects.all()} == {"en"}


def test_phantom_is_played_with_english_for_what_is_missing(third, world):
    group, users = speakers(world, 3)
    phantom.begin(world, group, users)
    phantom.play_crime(world, users)
    assert "黃色" in world.transcript(group) and "Round 1" in world.transcript(group)


def test_its_command_menus_are_published_under_the_bare_code(third, world):
    world.rig.call(command_menus.publish(world.rig.bot))
    assert set(world.telegram.state.descriptions) == {"", "ko", "ja", "zh"}


@pytest.mark.parametrize("game", ["deathnote", "phantom"])
def test_the_panel_offers_it_to_rooms_and_replays_but_not_for_itself(third, db, game):
    owner, club = panel.operator(owner=True), panel.circle("Club", "ABCDEF")
    match, page = panel.played(club, game), f"/admin/rooms/{club.room.pk}/"
    assert NAME not in owner.get("/admin/").text
    owner.post("/admin/language/", {"language": CODE})
    form = owner.get(page).context["form"]
    owner.post(
        f"{page}settings/", {field.name: field.value() for field in form} | {"language": CODE}
    )
    assert room().language == CODE and NAME in panel.text(owner.get("/admin/rooms/"))
    assert '<html lang="en"' in owner.get(f"/admin/matches/{match.code}/").text

    replay = owner.get(f"/replay/{match.replay_key}/", {"step": 6}).text
    assert f'<html lang="{CODE}"' in replay
    assert re.findall(r'lang="(\w+)">(\w+)</a>', replay) == [
        ("ko", "한국어"),
        ("en", "English"),
        ("ja", "日本語"),
    ]
    assert set(re.findall(r"/replay/art/([^/]+)/", replay)) == {"en"}


def test_a_language_that_is_no_longer_listed_is_english_in_the_chat(world):
    group, users = world.friends(2, "ko")
    Player.objects.update(language="xx", language_known=True)
    Room.objects.update(language="xx", language_known=True)
    world.say(users[0], "/settings", group)
    assert "✓ English" in group.last.labels
    deathnote.begin(world, group, users, second=1, computers=2)
    assert users[0].find("Your note")


def test_a_language_that_is_no_longer_listed_is_english_in_the_panel(db):
    owner, club = panel.operator(owner=True), panel.circle("Club", "ABCDEF")
    match = panel.played(club)
    Player.objects.update(language="xx", language_known=True)
    Room.objects.update(language="xx", language_known=True)
    for page in ("rooms/", f"players/{club.people[0].pk}/"):
        assert "English" in panel.text(owner.get(f"/admin/{page}"))
    assert owner.get(f"/admin/rooms/{club.room.pk}/").context["form"]["language"].value() == "en"
    assert owner.get(f"/replay/{match.replay_key}/")["Content-Language"] == "en"
