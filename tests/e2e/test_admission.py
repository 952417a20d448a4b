"""The panel blocks, leaves and admits groups."""

import pytest

from adminpanel.models import AuditEntry
from gamecore.actions.community import admission
from gamecore.actions.gathering import lobby
from gamecore.actions.tournaments import sign_up
from gamecore.models import LIVE, ExpectedGroup, Match, Room, Timer, Tournament
from gamecore.queries.served import served_rooms
from gamecore.refusal import Refusal
from telegrambot.models import Outgoing
from tests.support import deathnote
from tests.support import schedules as sc
from tests.support.panel import circle, group_admin, operator, played, submit, text

BLOCKED, WAITING = "has blocked this group", "This one is waiting"


@pytest.fixture
def boss(world):
    return operator("boss", "change_rooms")


@pytest.fixture
def decide(world, boss):
    def post(verb, group):
        room = Room.objects.get(chat_id=group.id)
        page = submit(boss, f"/admin/rooms/{room.pk}/{verb}/", reason="Spam")
        world.advance(2)
        return page

    return post


def met(world, **options):
    """A group that has added the bot."""
    group, users = world.friends(1, bot=False, **options)
    group.add_bot()
    world.settle()
    return group, users


def times_told(group, words):
    return sum(words in message.text for message in group.bot_messages)


def plays(world, group, user):
    world.say(user, "/new", group)
    return Match.objects.filter(room__chat_id=group.id, status="lobby").exists()


def test_a_block_calls_everything_off_keeps_the_history_and_can_be_lifted(world, boss, decide):
    group, users = sc.friends(world, 4)
    room, people = Room.objects.get(chat_id=group.id), circle("Earlier", "ABCD")
    old = played(people)
    Match.objects.filter(pk=old.pk).update(room=room)
    sheet = sc.sign_up(world, group, users[:2], "weekly fri 21:00")
    slow = world.lobby(group, users[:2], "/new phantom 1d")
    button = group.last
    running = deathnote.begin(world, group, users)
    question = text(boss.get(f"/admin/rooms/{room.pk}/block/"))
    assert all(match.code in question for match in (sheet, slow, running))
    assert old.code not in question
    assert "Give a reason" in submit(boss, f"/admin/rooms/{room.pk}/block/")
    assert world.match(running.code).live

    decide("block", group)
    decide("block", group)
    assert not Match.objects.filter(status__in=LIVE) and not Timer.objects.exists()
    assert world.match(old.code).status == "ended" and not running.results.exists()
    assert times_told(users[0], "ended play in the group") == 2  # The match and the sheet.
    assert room not in served_rooms() and AuditEntry.objects.filter(room=room).count() == 1
    said = len(group.bot_messages)
    assert not plays(world, group, users[0])
    assert BLOCKED in world.tap(users[1], button, data="new:phantom").text
    assert len(group.bot_messages) == said and times_told(group, BLOCKED) == 1

    decide("admit", group)
    assert group.find("has admitted this group") and plays(world, group, users[0])


@pytest.mark.parametrize("begun", [False, True])
def test_a_block_calls_a_tournament_off(world, decide, begun):
    group, users = world.friends(5)
    world.say(users[0], "/tournament", group)
    for user in users[1:]:
        world.say(user, "/join", group)
    if begun:
        world.say(users[0], "/begin", group)
        assert Match.objects.filter(status="running")
    decide("block", group)
    assert not Tournament.objects.get().live and not Timer.objects.exists()
    assert not Match.objects.filter(status__in=LIVE)
    assert not group.find("the tournament is called off").buttons


def test_no_action_opens_a_match_in_a_blocked_group(world, decide):
    group, _users = met(world)
    room = Room.objects.get(chat_id=group.id)  # Read before the block, as a slow request would.
    decide("block", group)
    for opening in (lobby.open_lobby, sign_up.open_sign_up):
        with pytest.raises(Refusal, match="group_not_served"):
            opening(room, None, "phantom")


def test_a_block_holds_when_the_bot_is_added_again(world, decide):
    group, users = met(world)
    decide("block", group)
    decide("leave", group)
    assert not group.has_bot and BLOCKED in group.bot_messages[-1].text
    group.add_bot()
    world.say(users[0], "/start play", group)
    assert not plays(world, group, users[0])
    assert times_told(group, BLOCKED) == 2 and times_told(group, "I am Sasin") == 1


@pytest.mark.parametrize("news", ["old chat first", "new chat first", "late"])
def test_a_block_follows_a_group_that_becomes_a_supergroup(world, decide, news):
    group, users = met(world, supergroup=False)
    decide("block", group)
    group.migrate(announce=False)
    if news == "late":
        assert plays(world, group, users[0])
    group.announce_migration(new_chat_first=news == "new chat first")
    world.settle()
    assert not plays(world, group, users[0]) and not group.find("I am Sasin")
    assert Room.objects.get(private=False).admission == "blocked"


def test_the_bot_leaves_after_its_last_messages_and_can_be_added_again(world, decide):
    group, users = world.friends(4)
    match = deathnote.begin(world, group, users)
    with world.faults.error(502, method="sendMessage", chat=group):
        decide("leave", group)
        decide("leave", group)
        assert group.has_bot
    world.restart()
    world.advance(30)
    assert not group.has_bot and not world.match(match.code).live
    assert group.find("ended play") and times_told(group, "asked me to leave") == 1
    assert not Room.objects.get(chat_id=group.id).reachable
    assert not Outgoing.objects.filter(status__in=("pending", "failed"))
    group.add_bot()
    assert plays(world, group, users[0])


@pytest.mark.parametrize("mishap", ["mute_bot", "remove_bot", "migrate"])
def test_leaving_gets_done_whatever_has_happened_to_the_group(world, boss, mishap):
    group, users = met(world, supergroup=False)
    match = world.lobby(group, users)
    submit(boss, f"/admin/rooms/{match.room_id}/leave/", reason="Spam")
    getattr(group, mishap)()
    world.advance(5)
    assert not group.has_bot
    assert Outgoing.objects.get(screen=Outgoing.LEAVE).status in ("sent", "dropped")


def test_admitting_only_listed_groups_makes_only_new_ones_wait(world, boss, decide):
    old, users = met(world, supergroup=False)
    assert "those that may play now (1)" in text(boss.get("/admin/admission/"))
    submit(boss, "/admin/admission/listed/")
    old.migrate(new_chat_first=True)
    assert plays(world, old, users[0]) and not old.find(WAITING)

    names = ("Uno", "Due", "Tre")
    first, second, third = (world.telegram.add_group(name, users, bot=False) for name in names)
    for group in (first, second, third):
        group.add_bot()
    assert not plays(world, first, users[0])
    assert len(first.bot_messages) == 1 and str(first.id) in first.find(WAITING).text
    assert "Uno Waits to be admitted" in text(boss.get("/admin/admission/"))
    decide("admit", first)
    assert plays(world, first, users[0])

    decide("block", third)
    submit(boss, "/admin/admission/all/")
    assert plays(world, second, users[0]) and second.find("has admitted this group")
    assert not plays(world, third, users[0])
    assert "is blocked" in submit(boss, "/admin/admission/list/", chat_id=third.id)


def test_a_group_is_listed_before_the_bot_meets_it(world, boss):
    user = world.person("Mina")
    listed, dropped = (world.telegram.add_group(name, [user], bot=False) for name in "AB")
    submit(boss, "/admin/admission/listed/")
    for group in (listed, dropped):
        assert str(group.id) in submit(boss, "/admin/admission/list/", chat_id=group.id)
    submit(boss, f"/admin/admission/list/{ExpectedGroup.objects.latest('pk').pk}/remove/")
    listed.add_bot()
    dropped.add_bot()
    assert plays(world, listed, user) and listed.find("I am Sasin")
    assert not plays(world, dropped, user) and not ExpectedGroup.objects.exists()


def test_a_groups_id_is_read_as_people_paste_it(boss, monkeypatch):
    monkeypatch.setattr(admission, "_MAX_EXPECTED", 1)
    for typed in (" -100 1234567890 ", "\u22121001234567890", "https://t.me/c/1234567890/7"):
        assert "may play once" in submit(boss, "/admin/admission/list/", chat_id=typed)
    for typed in ("1001234567890", "@club", "https://t.me/+abc", "-0", "-" + "9" * 30):
        assert "with a minus sign" in submit(boss, "/admin/admission/list/", chat_id=typed)
    assert "which is the limit" in submit(boss, "/admin/admission/list/", chat_id="-5")
    assert ExpectedGroup.objects.get().chat_id == -1001234567890


def test_a_groups_own_admin_cannot_lift_its_block(world, decide, settings):
    settings.SASIN_PUBLIC_URL = "http://127.0.0.1:8000"
    settings.TELEGRAM_API_URL, settings.TELEGRAM_BOT_TOKEN = world.rig.url, world.telegram.token
    group, users = met(world)
    browser, room = group_admin(world, group, users[0]), Room.objects.get(chat_id=group.id)
    decide("block", group)
    assert "Blocked" in text(browser.get(f"/admin/rooms/{room.pk}/"))
    assert browser.post(f"/admin/rooms/{room.pk}/admit/").status_code == 403


def test_a_forum_whose_general_is_closed_hears_each_decision_where_it_plays(world, decide):
    group, users = world.friends(1, forum=True)
    world.lobby(group, users, topic=(games := group.add_topic("Games")))
    group.close_topic(None)
    for verb, words in (("block", BLOCKED), ("admit", "has admitted"), ("leave", "to leave")):
        decide(verb, group)
        assert group.find(words).topic == games
