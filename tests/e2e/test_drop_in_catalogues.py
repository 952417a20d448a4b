"""An operator adds a language, or changes our wording, with files in the data folder."""

import pytest

from gamecore.models import Player, Room
from gamecore.site.locale_folder import OWN_NAME
from telegrambot.games.deathnote.ryuk.opening_and_ending_lines import GREETINGS
from telegrambot.models import Outgoing, UploadedPicture
from telegrambot.operations import doctor
from telegrambot.runtime import command_menus
from telegrambot.text import sources
from tests.support import deathnote, panel, phantom

PORTUGUESE = {
    OWN_NAME: "Brasileiro",
    "📖 Rules": "📖 Regras",
    "What I can do": "O que eu faço",
    "You are {character}.": "Você é {character} & só.",
    "🎴 Your character": "🎴 {personagem}",
}
SCOPE = (
    "Admins can change these. They apply to new lobbies, to rematches, "
    "and to a weekly series from its next sheet."
)


def test_an_added_language_is_chosen_and_played_with_english_for_the_rest(world, drop_in, caplog):
    path = drop_in("pt_BR/sasin.po", PORTUGUESE)
    mina = world.person("Mina")
    world.tap(mina, mina.last, "Brasileiro")
    assert "📖 Regras" in mina.last.labels

    users = [world.person(name, "pt-BR") for name in ("Ana", "Rui")]
    group = world.telegram.add_group("Amigos", users)
    world.say(users[0], "/language pt_BR", group)
    deathnote.begin(world, group, users, second=1, computers=2)
    assert {
        each.language for each in (*Room.objects.filter(private=False), *Player.objects.all())
    } == {"pt-br"}
    card = users[0].find("Your character")
    assert "Você é" in card.text and "& só." in card.text and card.photo
    assert {picture.language for picture in UploadedPicture.objects.all()} == {"en"}

    assert f"{path}:13: error" in caplog.text
    finding = next(each for each in doctor.examine() if each.subject == "catalogues")
    assert finding.verdict == "note" and f"{path}:13" in finding.text


def test_ryuk_is_reworded_in_english_and_korean_keeps_what_is_not_changed(world, drop_in):
    drop_in("en/ryuk.po", dict.fromkeys(GREETINGS, "Pears, actually."))
    drop_in("ko/mine.po", {"You are {character}.": "{character:이/가} 바로 너다."})
    group, users = world.friends(2)
    world.say(users[0], "/language en", group)
    world.say(users[0], "/language ko")
    deathnote.begin(world, group, users, cast=["kira", "l"], second=1, computers=2)
    assert "Pears, actually." in world.transcript(group)
    assert "키라가 바로 너다." in world.transcript(users[0])
    assert "📖 규칙" in world.transcript(users[0])


def test_each_language_that_telegram_can_name_gets_its_menus(world, drop_in):
    drop_in("fil/x.po", {"What I can do": "Ang kaya ko"})
    drop_in("pt_BR/x.po", PORTUGUESE)
    world.rig.call(command_menus.publish(world.rig.bot))
    menu = world.telegram.state.commands["all_private_chats/pt"]
    assert {"command": "help", "description": "O que eu faço"} in menu


def test_a_caption_that_grows_too_long_keeps_its_picture_in_our_words(world, drop_in):
    drop_in("en/x.po", {"You are {character}.": "{character}" + "!" * 1000})
    group, users = world.friends(2)
    deathnote.begin(world, group, users, second=1, computers=2)
    card = users[0].find("Your character")
    assert card.photo and "You are" in card.text and "!!!" in users[0].find("Your note").text


def test_a_line_that_grows_too_long_goes_in_our_words(world, drop_in):
    drop_in("en/x.po", {"🎯 <b>Goal</b> {text}": "<b>!!!</b>" + "{text}" * 400})
    group, users = world.friends(2)
    deathnote.begin(world, group, users, second=1, computers=2)
    assert "Goal" in users[0].find("Your character").text


def test_an_edit_that_would_need_two_messages_goes_in_our_words(world, drop_in):
    drop_in("en/x.po", {SCOPE: "A long line.\n" * 307 + "The end."})
    group, (admin, _member) = world.friends(2)
    world.say(admin, "/settings", group)
    assert "The end." in group.last.text
    world.tap(admin, group.last, "Replay links")
    assert SCOPE in group.last.text and "Settings" in group.last.text


def test_a_pop_up_that_grows_too_long_is_whole_in_our_words(world, drop_in):
    drop_in("en/x.po", {"any colour": "!" * 300})
    group, users = world.friends(3)
    phantom.begin(world, group, users, deal=[1, 2, 3])
    shown = phantom.press(world, users[0], "hand", group).text
    assert "any colour" in shown and "Courier" in shown


def test_a_message_that_telegram_refuses_goes_again_in_our_words(world, drop_in, caplog):
    drop_in("en/x.po", {SCOPE: "Refused words."})
    group, (admin, _member) = world.friends(2)
    world.say(admin, "/settings", group)
    assert "Refused words." in group.last.text
    world.telegram.faults.error(
        400, "Bad Request: can't parse entities", method="sendMessage", times=1
    )
    world.say(admin, "/settings", group)
    assert SCOPE in group.last.text and "can't parse entities" in caplog.text.lower()


@pytest.mark.parametrize("game", [deathnote, phantom])
def test_a_match_loses_nothing_when_every_text_is_far_longer(world, drop_in, game):
    def longest(text):
        return text.english + "~" * (min(text.place.limit, 800) - len(text.english))

    drop_in("en/x.po", {t.english: longest(t) for t in sources.texts().values() if not t.plural})
    group, users = world.friends(3)
    game.begin(world, group, users, computers=1)
    assert world.match().deadline and all("~" in world.transcript(user) for user in users)
    assert not Outgoing.objects.exclude(status__in=("sent", "dropped")).exists()


def test_the_panel_and_a_replay_open_for_a_language_that_django_lacks(db, drop_in):
    drop_in("tlh/x.po", {OWN_NAME: "tlhIngan <Hol>", "Yellow": "SuD"})
    owner, club = panel.operator(owner=True), panel.circle("Club", "ABCDEF")
    match = panel.played(club, "phantom")
    Room.objects.update(language="tlh")
    assert "tlhIngan &lt;Hol&gt;" in owner.get("/admin/rooms/").text
    assert '<html lang="tlh"' in owner.get(f"/replay/{match.replay_key}/").text
