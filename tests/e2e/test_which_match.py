"""Every command about a match, against every mix of lobby, quick match, slow match and sheet."""

from itertools import combinations

import pytest

from telegrambot.models import Outgoing
from telegrambot.wiring import ROUTES
from tests.support import confinement
from tests.support import schedules as sc
from tests.support.marks import thorough

# L is a quick lobby, Q a quick Phantom match, S a slow Death Note match and H a sheet.
# A letter is the match that the command goes to, ? asks among those that follow, and - refuses.
TABLE = """
         L  Q  S  H  LQ   LS  LH  QS  QH  SH   LQS   LQH   LSH  QSH  LQSH
join     L  -  -  H  L    L   L   -   ?H  H    L     L     L    ?H   L
addbot   L  -  -  H  L    L   L   -   ?H  H    L     L     L    ?H   L
begin    L  -  -  H  -    L   L   -   -   H    -     -     L    -    -
status   L  Q  S  H  ?LQ  L   L   Q   Q   ?SH  ?LQS  ?LQH  L    Q    ?LQSH
table    L  Q  S  H  ?LQ  L   L   Q   Q   ?SH  ?LQS  ?LQH  L    Q    ?LQSH
leave    L  Q  S  H  ?LQ  L   L   Q   Q   ?SH  ?LQS  ?LQH  L    Q    ?LQSH
kick     L  Q  S  H  ?LQ  L   L   Q   Q   ?SH  ?LQS  ?LQH  L    Q    ?LQSH
abort    L  Q  S  H  ?LQ  L   L   Q   Q   ?SH  ?LQS  ?LQH  L    Q    ?LQSH
ask      -  -  S  -  -    S   -   S   -   S    S     -     S    S    S
accuse   -  -  S  -  -    S   -   S   -   S    S     -     S    S    S
extend   -  Q  S  -  Q    ?S  -   Q   Q   S    Q     Q     ?S   Q    Q
collect  -  Q  S  -  Q    ?S  -   Q   Q   S    Q     Q     ?S   Q    Q
pause    -  Q  S  -  Q    ?S  -   Q   Q   S    Q     Q     ?S   Q    Q
resume   -  Q  S  -  Q    S   -   Q   Q   S    Q     Q     S    Q    Q
schedule -  -  -  H  -    -   H   -   H   H    -     H     H    H    H
"""
MIXES, *_ROWS = (line.split() for line in TABLE.strip().splitlines())
EXPECTED = {command: dict(zip(MIXES, row, strict=True)) for command, *row in _ROWS}
# Without these words, /schedule is about no match in particular.
TYPED = {command: f"/{command}" for command in EXPECTED} | {"schedule": "/schedule cancel"}
# These work in private, where the tests below try them.
IN_PRIVATE = {"me", "forge", "say"}
# This is for somebody with no seat, and has its own test below.
FOR_OUTSIDERS = {"watch"}
ABOUT_NO_LIVE_MATCH = {
    "new", "notify", "forgetme", "panel", "settings", "language", "stats", "top", "history", "help",
    "rules", "practice", "start", "tournament", "feedback",
}  # fmt: skip


@pytest.fixture(autouse=True)
def live_table(world, settings):
    settings.SASIN_PUBLIC_URL = "https://sasin.example.com"


class Evening:
    """Mina hosts every match and plays in it. Hana is in none."""

    def __init__(self, world, mix, language="en"):
        self.world, self.codes = world, {}
        self.group, users = group, _users = sc.friends(world, 5, language)
        *self.players, self.hana = users
        self.mina, self.joon = pair = self.players[:2]
        if "H" in mix:
            self.codes["H"] = sc.sign_up(world, group, pair, "weekly fri 21:00").code
        if "S" in mix:
            self.codes["S"] = confinement.begin(world, group, self.players, "/new 1d").code
        if "L" in mix:
            self.codes["L"] = world.lobby(group, self.players, "/new deathnote").code
        if "Q" in mix and "L" in mix:  # Only a scheduled match can begin beside a lobby.
            self.codes["Q"] = sc.sign_up(world, group, pair, "phantom today 12:05pm 10m").code
            sc.wait_until(world, sc.at("01-04 12:05"))
        elif "Q" in mix:
            self.codes["Q"] = world.begin(group, pair, "/new phantom 10m").code

    def say(self, text, user=None, **options):
        return self.outcome(self.world.say, user or self.mina, text, self.group, **options)

    def choose(self, kind, user=None):
        return self.outcome(self.world.tap, user or self.mina, self.group, self.codes[kind])

    def outcome(self, act, *arguments, **options):
        """Written as in the table. A match that a command reached has a new or redrawn message."""
        before = self._messages()
        act(*arguments, **options)
        news = self._messages() - before
        reached = {code for code, *_rest in news}
        outcome = "".join(kind for kind in "LQSH" if self.codes.get(kind, "") in reached)
        if any(screen == "which_match" and slot for _code, screen, slot, *_rest in news):
            labels = " ".join(button.text for button in self.group.last.buttons)
            outcome += "?" + "".join(kind for kind in "LQSH" if self.codes.get(kind, "?") in labels)
        return outcome or "-"

    def message_of(self, kind):
        return self.group.find(self.codes[kind])

    def seated(self, kind):
        return [seat.label for seat in self.world.table(self.codes[kind]).people]

    def status(self, kind):
        return self.world.match(self.codes[kind]).status

    def _messages(self):
        return set(Outgoing.objects.values_list("match__code", "screen", "slot", "pk", "revision"))


def test_the_table_has_every_command_and_every_mix():
    assert {*EXPECTED, *IN_PRIVATE, *FOR_OUTSIDERS, *ABOUT_NO_LIVE_MATCH} == set(ROUTES.commands)
    assert ["".join(mix) for size in (1, 2, 3, 4) for mix in combinations("LQSH", size)] == MIXES


@pytest.mark.parametrize("command", EXPECTED)
@pytest.mark.parametrize("mix", [mix if mix == "QSH" else thorough(mix) for mix in MIXES])
def test_a_bare_command(world, mix, command):
    evening, expected = Evening(world, mix), EXPECTED[command][mix]
    user = evening.hana if command == "join" else evening.mina
    for kind in set(mix) & set("QS") if command == "resume" else ():
        evening.say(f"/pause {evening.codes[kind]}")
    assert evening.say(TYPED[command], user) == expected
    if expected.startswith("?"):
        assert evening.choose(expected[-1], user) == expected[-1]


@pytest.mark.parametrize("command", EXPECTED)
@pytest.mark.parametrize("how", [thorough("code"), "reply"])
def test_a_named_match_beats_the_quick_one(world, command, how):
    kind = "H" if EXPECTED[command]["H"] == "H" else "S"
    evening = Evening(world, "L" + kind)
    user = evening.hana if command == "join" else evening.mina
    if command == "resume":
        evening.say(f"/pause {evening.codes[kind]}")
    if how == "code":
        assert evening.say(f"{TYPED[command]} #{evening.codes[kind].lower()}", user) == kind
    else:
        assert evening.say(TYPED[command], user, reply_to=evening.message_of(kind)) == kind


def test_a_match_that_is_over_or_unknown_is_not_swapped_for_another(world):
    evening = Evening(world, "LS")
    lobby = evening.message_of("L")
    evening.say("/abort")
    assert evening.say("/pause", reply_to=lobby) == "-" and "called off" in evening.group.last.text
    assert evening.say("/pause BCDFGH") == "-" and "do not know" in evening.group.last.text


def test_a_reply_to_a_person_finds_the_match_that_they_are_in(world):
    evening = Evening(world, "SH")
    evening.say("/join", evening.hana)
    said = world.say(evening.hana, "hello", evening.group)
    assert evening.say("/kick", reply_to=said) == "H"
    assert evening.seated("H") == ["Mina", "Joon"]


@pytest.mark.parametrize(("command", "then"), [("/leave", "?SH"), ("/pause", "?S")])
def test_a_command_that_is_sent_twice_does_not_go_on_to_the_next_match(world, command, then):
    evening = Evening(world, "QSH")
    assert evening.say(command) == "Q"
    if command == "/leave":
        world.tap(evening.mina, evening.group, "Yes, leave")
    assert evening.say(command) == then
    assert "Mina" in evening.seated("H") and evening.status("S") == "running"


def test_a_second_leave_keeps_the_place_on_the_sheet(world):
    evening = Evening(world, "LH")
    assert [evening.say("/leave", evening.joon) for _twice in range(2)] == ["L", "?H"]
    assert "You have no seat in this match" in evening.group.last.text
    world.tap(evening.joon, evening.group, "Never mind")
    assert "Joon" in evening.seated("H") and not evening.group.find(button="Never mind")


@pytest.mark.parametrize("language", ["en", thorough("ko")])
def test_a_command_that_changes_a_sheet_says_so(world, language):
    evening = Evening(world, "H", language)
    said = set()
    for user, text in (
        (evening.hana, "/join"),
        (evening.mina, "/addbot 2"),
        (evening.hana, "/leave"),
    ):
        evening.say(text, user)
        reply = evening.group.last.text
        assert evening.codes["H"] in reply and "21:00" in reply and user.name in reply
        said.add(reply)
    assert len(said) == 3


def test_the_button_carries_out_the_command_once_with_its_arguments_for_who_asked(world):
    evening = Evening(world, "QH")
    evening.say("/addbot 2")
    question = evening.group.last
    assert "somebody else" in world.tap(evening.joon, question, evening.codes["H"]).text
    made_up = question.buttons[0].callback_data.replace(evening.codes["H"], evening.codes["Q"])
    assert "do not know" in world.tap(evening.mina, question, data=made_up).text
    taps = [evening.mina.tap(question, evening.codes["H"]) for _twice in range(2)]
    world.settle()
    assert "from earlier" in taps[1].text and len(world.table(evening.codes["H"]).seats) == 4


def test_the_button_remembers_whom_the_command_answered(world):
    evening = Evening(world, "SH")
    said = world.say(evening.joon, "hello", evening.group)
    assert evening.say("/kick", reply_to=said) == "?SH"
    evening.choose("H")
    assert evening.seated("H") == ["Mina"]


def test_an_old_question_does_nothing(world):
    evening = Evening(world, "SH")
    evening.say("/leave")
    world.advance(601)
    assert "a while ago" in world.tap(evening.mina, evening.group, evening.codes["H"]).text
    assert "Mina" in evening.seated("H") and not evening.group.find(button="Never mind")


def test_a_choice_does_not_cut_the_next_turn_short(world):
    evening = Evening(world, "S")
    world.advance(86400 - 60)
    world.lobby(evening.group, evening.players)
    assert evening.say("/collect") == "?S"
    question = evening.group.last
    world.finish_phase(evening.codes["S"])
    assert "from earlier" in world.tap(evening.mina, question, evening.codes["S"]).text


def test_an_anonymous_admin_is_asked_who_and_which(world):
    evening = Evening(world, "SH")
    evening.say("/leave", anonymous=True)
    world.tap(evening.mina, evening.group, "It's me")
    evening.choose("H")
    assert evening.seated("H") == ["Joon"]


def test_a_waiting_command_is_forgotten_with_the_person_it_names(world):
    evening = Evening(world, "SH")
    assert evening.say("/kick Joon") == "?SH"
    world.say(evening.joon, "/forgetme")
    world.tap(evening.joon, evening.joon.last, evening.joon.last.buttons[0])
    assert "Joon" not in str(list(Outgoing.objects.values_list("params")))


def test_in_private_a_command_means_one_of_ones_own_matches(world):
    evening = Evening(world, "SH")
    mina, slow = evening.mina, evening.codes["S"]
    assert evening.outcome(world.say, mina, f"/extend 2h {slow}") == "S"
    assert evening.outcome(world.say, evening.hana, f"/leave {slow}") == "-"
    world.say(mina, "/leave")
    assert "Which match" in mina.last.text and "Friends" in mina.last.text
    world.tap(mina, mina, evening.codes["H"])
    assert evening.seated("H") == ["Joon"] and "no longer signed up" in mina.last.text
    world.advance(60)  # Or she would run into the limit on commands.
    world.say(mina, "/practice deathnote")
    evening.codes["Q"] = world.match().code
    for command in ("/me", "/forge"):
        assert evening.outcome(world.say, mina, f"{command} {slow}") == "S"
    assert evening.outcome(world.say, mina, f"/abort {slow}") == "-"
    assert evening.outcome(world.say, mina, "/pause") == "Q"


def test_a_shinigami_speaks_in_the_quick_match_unless_the_first_word_names_another(world):
    group, users = world.friends(5)
    for pace in ("1d", "10m"):
        world.lobby(group, users, f"/new {pace}")
        world.tap(users[0], group, "🍎")
        world.tap(users[0], group, "Begin")
    slow, quick = world.match().room.matches.order_by("pk")
    world.say(users[0], "/say PSSSST apples")
    world.say(users[0], f"/say {slow.code} pears")
    assert [match.speeches.get().text for match in (quick, slow)] == ["PSSSST apples", "pears"]


def test_watching_means_the_quick_match_unless_one_plays_in_it(world):
    evening = Evening(world, "QS")
    world.say(evening.hana, "/watch", evening.group)
    world.say(evening.mina, "/watch", evening.group)
    assert "part of this match" in evening.group.last.text
    followed = [world.match(evening.codes[kind]).readers.count() for kind in "QS"]
    assert followed == [1, 0]
