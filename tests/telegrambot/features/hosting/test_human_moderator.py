"""A person as the Shinigami."""

from gamecore.actions.hosting import deadlines, human_moderator
from gamecore.actions.turns import play
from gamecore.rules.deathnote import cast_for
from tests.support import deathnote as dn
from tests.support import hosting
from tests.support.hosting import both_languages, player_of


def begin(world, language="en", *, people=2, computers=2):
    """The admin opens the lobby and moves from a seat to the chair."""
    party = hosting.gather(world, language, people)
    users = [party.admin, *party.players]
    party.code = world.lobby(party.group, users, "/new deathnote 2m", computers=computers).code
    party.tap(party.admin, "🍎")
    assert party.admin.name in party.heard("Shinigami:", "사신:").text
    assert party.tap(party.admin, "🙋").alert
    world.dice.rigged = [cast_for(people + computers)]
    party.tap(party.admin, "▶️")
    return party


def console(party):
    return party.admin.find(button="💬")


@both_languages
def test_a_person_deals_watches_speaks_and_collects(world, language):
    party = begin(world, language, people=4, computers=0)
    ryuk, (kira, detective, near, mello) = party.admin, party.players
    party.heard("unrated", "레이팅에는")
    assert party.words(f"{kira.name} · Kira", f"{kira.name} · 키라") in "".join(
        console(party).covered("spoiler")
    )
    assert console(party).protect_content
    assert party.tap(ryuk, kira.name, ryuk).alert and not party.match.deadline

    dealing = console(party)
    ryuk.tap(dealing, mello.name)
    assert world.tap(ryuk, dealing, near.name).alert
    dn.write(world, mello, "kill", 0)
    assert party.words(f"kill {kira.name}", kira.name) in console(party).text.split("→")[-1]
    assert "1/4" in console(party).text.replace(" of ", "/")

    party.tap(ryuk, "⏱", ryuk)
    assert party.seconds_left == 180
    party.tap(ryuk, "💬", ryuk)
    world.say(ryuk, "<b>Apples</b> & {more}", reply_to=ryuk.last)
    assert party.group.last.text.endswith("\n<b>Apples</b> & {more}")
    assert ryuk.name in party.group.last.text

    world.say(ryuk, "/me")
    assert ryuk.last == console(party)
    assert sum("💬" in "".join(message.labels) for message in ryuk.bot_messages) == 1
    party.tap(ryuk, "📥", ryuk)
    assert party.match.live and detective.name in console(party).text.splitlines()[-1]
    party.tap(ryuk, "📥", ryuk)
    assert (party.match.ending, party.match.moderator) == ("kira_killed", player_of(ryuk))
    party.heard("Thank you", "고마워요", ryuk)
    assert console(party) is None
    assert not party.seat(detective).missed


@both_languages
def test_the_bot_takes_over_from_a_moderator_that_stalls(world, language):
    party = begin(world, language)
    party.tap(party.admin, "🎲", party.admin)
    world.advance(120)
    party.heard("time is up", "시간이 다 됐어요", party.admin)
    party.heard("may collect at any moment", "언제든")
    assert party.match.phase == 1

    world.advance(deadlines.OVERTIME_SECONDS)
    party.heard("kept everyone waiting", "뜸을 들이는군")
    assert party.match.moves.filter(source="host").count() == 1
    assert console(party) is None


def test_a_moderator_that_never_deals_is_replaced_and_gets_no_seat(world):
    party = begin(world)
    old = console(party)
    world.advance(play.DRAW_SECONDS)
    assert party.match.deadline is not None
    assert party.match.host == player_of(party.host)
    assert "taken over the chair" in world.tap(party.admin, old, "🎲").text
    assert "cannot take a seat" in party.say(party.admin, "/join")
    world.say(party.admin, f"/start me_{party.code}")
    assert console(party) is None


def test_a_moderator_can_leave_or_be_voted_out(world):
    party = begin(world)
    party.tap(party.admin, "Leave", party.admin)
    party.tap(party.admin, "Yes, leave", party.admin)
    party.heard("no longer the Shinigami", "")
    assert party.match.deadline is not None

    world.start_over()
    party = begin(world)
    party.group.promote(party.host)
    party.say(party.host, f"/kick {party.admin.name}")
    party.tap(party.players[1], "👍")
    assert not party.match.moderated
    assert console(party) is None


def test_a_last_call_ends_in_a_collection_and_the_moderator_stays(world):
    party = begin(world, people=4, computers=0)
    party.tap(party.admin, "🎲", party.admin)
    dn.write(world, party.host, "kill", 3)
    party.tap(party.admin, "Last call", party.admin)
    world.advance(30)
    assert party.match.moderated
    assert "kill Hana ✅" in console(party).text
    assert "Hana" not in console(party).labels


def test_only_the_moderator_has_its_powers_and_speech_has_limits(world):
    party = begin(world)
    for data in (f"deal:{party.code}:0:1", f"gather:{party.code}:0", f"speak:{party.code}"):
        assert "Only the person" in world.tap(party.host, party.host.last, data=data).text
    assert world.tap(party.admin, console(party), data=f"deal:{party.code}:0:0").alert
    world.say(party.host, "/say I am Ryuk")
    world.say(party.admin, "/say " + "a" * 301)
    assert "300 characters" in party.admin.last.text
    for count in range(human_moderator.SPEECHES_A_TURN + 1):
        party.admin.say(f"/say Apple {count}")
    world.settle()
    assert "5 times a turn" in party.admin.last.text
    assert world.transcript(party.group).count("says:") == human_moderator.SPEECHES_A_TURN


def test_a_newcomer_becomes_moderator_in_one_tap_and_only_death_note_has_one(world):
    party = hosting.gather(world)
    party.code = world.lobby(party.group, party.players, "/new phantom").code
    assert not party.group.find(button="🍎")
    assert world.tap(party.host, party.group.last, data=f"chair:{party.code}").alert
    party.say(party.host, "/abort")

    party.code = world.lobby(party.group, party.players).code
    lobby, newcomer = party.group.last, world.person("New", started=False)
    party.group.add(newcomer)
    newcomer.open(party.tap(newcomer, "🍎").url)
    world.settle()
    assert party.match.moderator == player_of(newcomer)
    assert "Somebody else" in world.tap(party.host, lobby, "🍎").text
    party.tap(newcomer, "Leave")
    assert party.match.moderator is None


def test_a_full_table_with_long_names_fits_one_console(world):
    group, users = world.friends(21, names=[f"{n:02}" + "🍎W" * 31 for n in range(21)])
    match = world.lobby(group, users[:20])
    world.tap(users[20], group, "🍎")
    world.tap(users[0], group, "▶️")
    world.tap(users[20], users[20], "🎲")
    table = world.table()
    for seat, user in zip(table.seats, users, strict=False):
        move = next(move for move in table.legal_moves(seat) if "target" in move)
        user.tap(user.last, data=f"g:{match.code}:1:{move['do']}:{move['target']}")
    world.settle()
    text = users[20].last.text
    assert text.count("→") == 20
    assert "20 of 20" in text


def test_the_board_the_blood_card_and_the_console_do_not_wait_for_the_next_deal(world):
    party = begin(world, people=4, computers=0)
    ryuk, (kira, detective, near, mello) = party.admin, party.players
    assert party.heard("Turn 1 of", "")
    party.tap(ryuk, near.name, ryuk)
    dn.write(world, kira, "kill", 3)
    dn.write(world, detective, "trace", 3)
    dn.write(world, near)
    dn.write(world, mello)
    party.tap(ryuk, "Collect now", ryuk)

    assert "dealing" in party.heard("Turn 2 of", "").text
    assert mello.find("Blood card").photo
    hidden = "".join(console(party).covered("spoiler"))
    assert f"{detective.name} has evidence against: {kira.name}" in hidden
    assert not kira.find("Your note")


def test_the_question_before_blanking_notes_goes_once_all_are_written(world):
    party = begin(world, people=4, computers=0)
    party.tap(party.admin, "🎲", party.admin)
    party.tap(party.admin, "Collect now", party.admin)
    party.tap(party.admin, "Keep waiting", party.admin)
    party.tap(party.admin, "Collect now", party.admin)
    for player in party.players:
        assert "Not written yet" in console(party).text
        dn.write(world, player)
    assert "Not written yet" not in console(party).text and party.match.phase == 1


def test_the_table_menu_asks_before_it_blanks_notes_in_overtime(world):
    party = begin(world, people=4, computers=0)
    party.tap(party.admin, "🎲", party.admin)
    world.advance(121)
    party.menu(party.admin, "Collect")
    assert not party.match.moves.filter(source="host").exists()
    party.tap(party.admin, "Collect anyway")
    assert party.match.moves.filter(source="host").count() == 1
    assert not party.group.find("Not written yet")
