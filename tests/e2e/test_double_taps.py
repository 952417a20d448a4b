"""Every kind of button on every keyboard is double-tapped. The test finds them by itself."""

import re
from datetime import time, timedelta
from itertools import cycle
from unittest import mock

import pytest

from gamecore.actions import outages, receiving
from gamecore.actions.turns.clock import IDLE_SECONDS
from gamecore.models import Match, Room
from gamecore.models.matches import CODE_ALPHABET
from telegrambot.database.threads import in_database
from telegrambot.inbound import lanes
from telegrambot.models import Outgoing
from telegrambot.wiring import ROUTES
from tests.support import deathnote as dn
from tests.support import evenings, hosting, invited, live_table, phantom, rematches
from tests.support import schedules as sc
from tests.support.fingers import READING_SECONDS, everything, under_the_finger
from tests.support.graveyard import NEAR, with_two_out
from tests.support.marks import thorough
from tests.support.tournament import Cup

GAPS = (0.15, 0.3, 0.5)
# What tells one button from its siblings on a keyboard: a code, a number, a zone, a character.
_PARTICULARS = re.compile(rf"[{CODE_ALPHABET}]{{6}}|@?[\d,]+|\w+/\w+|UTC")


def menus(world):
    group, users = world.friends(2)
    world.say(users[0], "/help", group)
    world.say(users[0], "/new", group, anonymous=True)
    group.promote(users[0])
    Room.objects.update(quiet_from=time(23), quiet_until=time(7))
    return users[0], [group]


def seasons(world):
    group, users, room, (mina, *rest) = evenings.club(world)
    last_month = evenings.win(room, mina, rest)
    Match.objects.update(ended_at=last_month.ended_at - timedelta(days=20))
    world.settle()
    world.say(users[0], "/top", group)
    return users[0], [group]


def private_chat(world):
    mina = world.person("Mina")
    for command in ("/stats", "/forgetme"):
        world.say(mina, command)
    return mina, [mina]


def lobby(world):
    group, users = world.friends(3)
    world.lobby(group, users, "/new phantom", computers=1)
    world.lobby(group, users, "/new deathnote 1d")
    return users[0], [group]


def no_group(world):
    host, friend = invited.people(world, 2)
    world.tap(host, host, "no group needed")
    invited.gather(world, [host, friend])
    return host, [host]


def guests(world):
    group, users = world.friends(2)
    match = world.lobby(group, users, "/new 10m")
    world.tap(users[0], group, "Invite guests")
    for name in ("Gina", "Gus"):
        live_table.ask_as_guest(world, match, name)
    return users[0], [group]


def idle(world):
    party = live_table.begin_without_clock(world)
    world.advance(IDLE_SECONDS - 60)
    return party.host, [party.group]


def sheet(world):
    group, users = sc.friends(world, 3)
    sc.sign_up(world, group, users, "deathnote today 21:00 1d")
    world.advance_until(lambda: world.match().schedule.confirming, 86400)
    return users[0], [group, users[0]]


def series(world):
    group, users = sc.friends(world, 2)
    sc.sign_up(world, group, users, "every fri 21:00")
    world.say(users[0], "/begin", group)
    return users[0], [group]


def two_matches(world):
    group, users = sc.friends(world, 2)
    for day in ("fri", "sat"):
        sc.sign_up(world, group, users, f"{day} 21:00")
    world.say(users[0], "/addbot", group)
    world.say(users[0], f"/begin {world.match().code}", group)
    return users[0], [group]


def death_note(world):
    party = hosting.begin(world, people=5, turn="10m")
    for user, data in ((party.players[1], "topic:{}:character"), (party.players[1], "whom:{}:0")):
        world.tap(user, party.group.last, data=data.format(party.code))
    return party.host, [party.host, party.group]


def task_force(world):
    group, users = world.friends(5)
    world.lobby(group, users, "/new 10m")
    world.tap(users[0], group.last, data=f"preset:{world.match().code}:taskforce")
    world.advance(READING_SECONDS)
    world.tap(users[0], group, "Begin")
    world.advance(READING_SECONDS)
    return users[0], [users[0], group]


def out_of_play(world):
    party = hosting.begin(world, people=5, turn="10m")
    dn.play_turn(world, party.players, {0: ("kill", 4)})
    party.say(party.host, "/abort")
    return party.players[4], [party.players[4], party.group]


def graveyard(world):
    _group, users = with_two_out(world, command="/new 10m")
    world.say(users[NEAR], "boo", reply_to=users[NEAR].find("Who is Kira"))
    return users[NEAR], [users[NEAR]]


def watching(world):
    party = hosting.begin(world, people=5, turn="10m")
    dn.play_turn(world, party.players, {0: ("kill", 4)})
    wendy = world.person("Wendy")
    wendy.join(party.group)
    world.say(wendy, "/watch", party.group)
    return wendy, [wendy]


def shinigami(world):
    group, users = world.friends(5)
    world.lobby(group, users, "/new 10m")
    world.tap(users[0], group, "🍎")
    world.tap(users[0], group, "Begin")
    return users[0], [users[0]]


def overtime(world):
    chair, _chats = shinigami(world)
    world.tap(chair, chair, "🎲")
    world.advance(601)
    return chair, [world.telegram.group(world.match().room.chat_id)]


def phantom_table(world):
    group, users = world.friends(3)
    phantom.begin(world, group, users, "/new phantom 1d")
    return users[0], [users[0], group]


def phantom_guess(world):
    group, users = world.friends(2)
    phantom.begin(world, group, users, "/new phantom 5m")
    for _card in range(4):
        phantom.move(world, users)
    return users[1], [users[1]]


def result(world):
    party = hosting.begin(world, people=4)
    dn.play_turn(world, party.players, {0: ("kill", 0)})
    return party.host, [party.group]


def kept_seat(world):
    party = rematches.played(world)
    rematches.rematch(party)
    return party.players[1], [party.players[1]]


def latecomer(world):
    party = rematches.begin(world)
    return party.admin, [party.group]


def sign_up(world):
    cup = Cup(world, 5)
    return cup.host, [cup.group]


# Each scene, with verbs that the walk through it must reach. Together they are all that there are.
SCENES = {
    shinigami: "deal gather speak",
    menus: "who do new settings set set_length set_option zone set_zone quiet set_quiet no_quiet "
    "language schedule plan",
    private_chat: "friends case practice rules forget stats top history achievements",
    lobby: "join leave bots level preset length option chair begin table kick abort notify status",
    no_group: "host invite link",
    guests: "guests admit noclock",
    idle: "carryon",
    sheet: "confirm decline sheet",
    series: "early sheet",
    two_matches: "which early",
    death_note: "g ready diary forge forged ask topic whom answer extend pause resume quit gone me",
    task_force: "g ballot",
    out_of_play: "kira vote",
    graveyard: "relay mute",
    watching: "watch predict riddle haunt",
    overtime: "collect",
    phantom_table: "g",
    phantom_guess: "g",
    sign_up: "cup cupset cupsure",
    result: "cupopen rematch",
    kept_seat: "kept",
    latecomer: "queue",
    seasons: "seasons season",
}
# The walk goes through each part of the bot once, in the scene that is about it.
ELSEWHERE = {
    menus: ("tournament", "lobby", "table", "manual", "top"),
    seasons: ("deathnote", "stats", "history", "welcome", "hello"),
    private_chat: ("deathnote", "phantom", "table", "invited", "lobby"),
    no_group: ("hello", "lobby", "practice", "settings", "table", "deathnote", "phantom"),
    lobby: ("deathnote", "phantom", "tournament"),
    guests: ("deathnote", "table", "manual"),
    idle: ("deathnote", "table"),
    sheet: ("deathnote", "schedule", "hello"),
    series: ("deathnote", "schedule", "hello", "table", "manual"),
    two_matches: ("lobby", "schedule", "hello"),
    task_force: ("deathnote.ask", "deathnote.card", "table", "lobby", "hello"),
    sign_up: ("welcome", "lobby", "table", "manual"),
    overtime: ("deathnote.ask", "lobby", "abandoned"),
}
USUALLY_ELSEWHERE = ("tournament", "hello", "manual", "lobby", "abandoned")


class Walk:
    """Taps every kind of button that it comes to see, starting afresh when it has to go back."""

    def __init__(self, world, scene):
        self.world, self.scene, self.gaps = world, scene, cycle(GAPS)
        self.ways = {}
        self.tried = set()

    def run(self):
        self.start()
        while waiting := [kind for kind in self.ways if kind not in self.tried]:
            if not (near := [kind for kind in waiting if kind in self.buttons()]):
                self.start(self.ways[waiting[0]])
                near = waiting[:1]
            self.double_tap(near[-1])
        return {data.split(":")[0] for _screen, data in self.tried}

    def start(self, way=()):
        self.world.start_over()
        self.user, self.chats = self.scene(self.world)
        self.way = []
        self.look()
        for kind in way:
            self.tap(kind)
            self.world.advance(READING_SECONDS)

    def buttons(self):
        skipped = ELSEWHERE.get(self.scene, USUALLY_ELSEWHERE)
        rows = Outgoing.objects.order_by("pk").values_list("chat_id", "message_id", "screen")
        screens = {(chat_id, message_id): screen for chat_id, message_id, screen in rows}
        found = {}
        for chat in self.chats:
            for message in chat.bot_messages:
                screen = screens.get((chat.id, message.id), skipped[0])  # None after /forgetme.
                for button in () if screen.startswith(skipped) else reversed(message.buttons):
                    if button.callback_data and "(me)" not in button.text:
                        found[screen, kind_of(button.callback_data)] = chat, message, button
        return found

    def look(self):
        for kind in self.buttons():
            self.ways.setdefault(kind, list(self.way))

    def tap(self, kind):
        chat, message, button = self.buttons()[kind]
        self.world.tap(self.user, message, button)
        self.way.append(kind)
        return chat, message, button

    def double_tap(self, kind):
        self.tried.add(kind)
        chat, message, first = self.tap(kind)
        self.world.advance(next(self.gaps))
        before = everything(*self.chats)
        for shown, second in under_the_finger(chat, message, first):
            # Two processes may each get one half, so no lasting harm may depend on the timing.
            assert second.style != "danger" or second == first, (kind, second)
            self.world.tap(self.user, shown, second)
            assert everything(*self.chats) == before, (kind, second)
        self.world.advance(READING_SECONDS)
        self.look()


def kind_of(data):
    verb, *arguments = data.split(":")
    if verb in ("rules", "answer", "topic", "set_option"):
        return verb
    if verb in ("forge", "forged"):
        arguments[1:2] = ["0"] * len(arguments[1:2])
    return ":".join([verb, *(_PARTICULARS.sub("*", argument) for argument in arguments)])


@pytest.mark.parametrize(
    "scene", [scene if scene is shinigami else thorough(scene) for scene in SCENES]
)
def test_the_second_half_of_a_double_tap_changes_nothing(world, scene, settings):
    if scene is guests:
        settings.SASIN_PUBLIC_URL = live_table.SITE
    assert Walk(world, scene).run() >= set(SCENES[scene].split())


def test_the_scenes_reach_every_verb():
    assert set(" ".join(SCENES.values()).split()) == set(ROUTES.taps)


def test_a_quick_tap_on_another_key_of_the_same_keypad_counts(world):
    party = hosting.begin(world)
    world.tap(party.host, party.host, party.players[1].name)
    world.advance(0.3)
    assert "1 of 2" in world.tap(party.host, party.host, "Ready").text


def test_a_tap_that_is_taken_for_a_slip_says_so_and_can_be_made_again(world):
    party = hosting.begin(world)
    world.tap(party.host, party.host, "🔀")
    world.advance(0.3)
    assert "too fast" in world.tap(party.host, party.host, "Pass").text
    world.advance(0.5)
    assert world.tap(party.host, party.host, "Pass").text == "Written."


def test_a_double_tap_gets_the_same_answer_twice(world):
    party = hosting.begin(world, "phantom")
    first = party.tap(party.host, "My hand")
    world.advance(0.2)
    second = party.tap(party.host, "My hand")
    assert first.alert and (second.text, second.alert) == (first.text, True)


@pytest.mark.parametrize("why", ["a slow look-up", "a catch-up"])
def test_taps_that_were_only_held_up_are_no_double_tap(world, why):
    party = hosting.begin(world, people=4, turn="10m")
    party.tap(party.admin, "⚙️")
    menu, board = party.group.last, party.group.find(button="Question")
    if why == "a catch-up":
        receiving.interrupt()
        with mock.patch.object(outages, "report_received"):
            world.tap(party.admin, board, "Question")
            world.jump(0.3)
            world.tap(party.admin, menu, "Pause")
    else:

        async def slowly(bot, lookup):
            await in_database(world.jump, 0.3)
            return True

        party.admin.tap(board, "Question")
        party.admin.tap(menu, "Pause")
        with mock.patch.object(lanes, "look_up", slowly):
            world.settle()
    assert party.match.status == "paused"
