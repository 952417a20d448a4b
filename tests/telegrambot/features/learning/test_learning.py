"""The welcome, help, rules, menus and practice."""

import pytest
from msgspec import structs

from gamecore.games import GAMES
from gamecore.models import Match
from gamecore.rules.deathnote import Action
from telegrambot.features.learning import command_list
from telegrambot.games.deathnote.hints import hint
from telegrambot.games.guide import ListedCommand
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.runtime import command_menus
from telegrambot.wiring import ROUTES
from tests.support import deathnote as dn
from tests.support import phantom
from tests.support.marks import thorough


@pytest.mark.parametrize(("language", "greeting"), [("en", "I am Sasin"), ("ko", "나는 사신")])
def test_a_group_is_welcomed_and_plays_by_buttons_alone(world, language, greeting):
    group, (mina,) = world.friends(1, language, bot=False)
    group.add_bot()
    world.settle()
    welcome = group.find(greeting)
    for data in ("do:rules", "do:schedule", "do:top", "do:settings", "new:phantom"):
        sent = len(group.bot_messages)
        world.tap(mina, welcome, data=data)
        assert len(group.bot_messages) == sent + 1
    assert world.match().game == "phantom" and group.message(welcome) == welcome


def test_the_menus_and_help_list_the_commands_that_exist(world, settings):
    settings.SASIN_PUBLIC_URL = "https://sasin.example"  # Or there is no /table.
    group, (admin, member) = world.friends(2, "ko")
    world.rig.call(command_menus.publish(world.rig.bot))

    def menu(user, chat=None):
        return {item["command"] for item in world.telegram.command_menu(user, chat)}

    assert menu(admin, group) - menu(member, group) == {"settings", "panel"}
    assert set(ROUTES.commands) - menu(admin, group) - menu(admin) == {"start", "say"}
    assert menu(admin, group) | menu(admin) <= set(ROUTES.commands)
    assert "연습" in str(world.telegram.command_menu(admin))
    assert "Try a game" in str(world.telegram.command_menu(world.person("Theo", "de")))
    world.say(member, "/help", group)
    assert all(f"/{command.name} " in group.last.text for command in command_list.for_players())


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("game", list(GAMES))
def test_every_page_of_the_rules_opens(world, game, language):
    mina = world.person("Mina", language)
    world.say(mina, f"/rules {game}")
    index, pages = mina.last, TELEGRAM_GAMES[game].guide.pages()
    buttons = [b for b in index.buttons if b.callback_data.startswith(f"rules:{game}")]
    assert len(buttons) == len(pages) - 1
    for button in buttons:
        world.tap(mina, index, button)
    pictured = [message for message in mina.bot_messages if message.photo]
    assert len(pictured) == sum(bool(page.picture) for page in pages.values())


def test_a_picture_is_uploaded_once(world):
    _group, users = world.friends(2)
    for user in users:
        world.say(user, "/rules burned mello")
    assert "Burned Mello" in users[1].last.text
    assert users[0].last.photo == users[1].last.photo and len(world.telegram.photos) == 1


@pytest.mark.parametrize("language", ["en", thorough("ko")])
def test_a_newcomer_practises_death_note_with_a_hint_at_each_step(world, language):
    mina = world.person("Mina", language)
    world.dice.rigged = [["kira"]]
    world.tap(mina, mina.last, data="practice:deathnote:")
    dn.write(world, mina)
    dn.ready(world, mina)
    world.finish_phase()

    assert dn.note_of(mina).id == max(m.id for m in mina.bot_messages if "📓" in m.text)
    before = dn.note_of(mina).text.split("🎓")[1].splitlines()[0]
    dn.write(world, mina, "kill", 0)
    assert dn.note_of(mina).text.split("🎓")[1].splitlines()[0] != before
    dn.ready(world, mina)
    world.finish_phase()
    assert world.match().status == "ended" and mina.last.labels[0].startswith("🔁")


def test_a_new_practice_replaces_the_old_one_only_when_asked(world):
    mina = world.person("Mina")
    world.say(mina, "/practice deathnote")
    world.say(mina, "/practice phantom")
    assert "in the middle" in mina.last.text and Match.objects.count() == 1

    world.tap(mina, mina.last, "Practise Tricks")
    phantom.play_crime(world, [mina])
    assert list(Match.objects.order_by("pk").values_list("status", flat=True)) == [
        "abandoned",
        "running",
    ]
    assert mina.find("The culprit")


def test_hints_suit_a_turn_without_kills_and_say_what_an_arrest_risks(world):
    mina = world.person("Mina")
    world.dice.rigged = [["l"]]
    world.tap(mina, mina.last, data="practice:deathnote:")
    assert "nothing to catch" in mina.last.text and "03:10:00" in mina.last.text
    me = world.table().view(0).me
    me = structs.replace(me, actions={Action.ARREST: (1,), **me.actions})
    assert "turn the other action on" in hint(me, second=False, quiet=False)
    assert "exposes you" in hint(me, second=True, quiet=False)


def test_the_rules_of_ones_own_game_are_at_hand(world):
    group, (mina,) = world.friends(1)
    world.say(mina, "/new phantom", group)
    assert any((button.url or "").endswith("rules_phantom") for button in group.last.buttons)
    lobby = group.last
    world.tap(mina, lobby, data="rules:phantom:overview")  # Made up, to paint over the lobby.
    assert group.message(lobby).text == lobby.text
    world.say(mina, "/rules")
    assert mina.last.text.startswith("🎭") and "Rulings" in mina.last.labels
    index = mina.last
    world.tap(mina, index, "Rulings")
    assert "settle them" in mina.message(index).text


def test_help_lists_a_games_own_commands_where_they_belong(world, monkeypatch):
    own = ListedCommand("peek", "Take a seat", "group")
    monkeypatch.setattr(TELEGRAM_GAMES["phantom"], "commands", [own])
    group, (user,) = world.friends(1)
    world.say(user, "/help", group)
    world.say(user, "/help")
    assert "/peek" in group.last.text and "/forge" not in group.last.text
    private = user.last.text
    assert private.index("/history") < private.index("/forge") < private.index("/leave")
    assert "/peek" not in private
