"""Messages follow a match wherever its moves come from, and drawing them changes nothing."""

from django.db import connection

from gamecore.actions.talk import guesses
from gamecore.actions.turns import play
from gamecore.rules.deathnote import Action, move_for
from gamecore.table import locked_table
from telegrambot.models import Outgoing
from telegrambot.ui.base import Scene
from telegrambot.wiring import SCREENS
from tests.support import deathnote as dn
from tests.support import phantom


def act(world, action, seat, *arguments, **named):
    """Calls an action as another front end would, with no tap."""
    with locked_table(pk=world.match().pk) as table:
        action(table, table.seats[seat].player, table.match.phase, *arguments, **named)
    world.settle()


def test_a_death_note_move_and_a_ready_mark_redraw_the_note(world):
    group, users = world.friends(4)
    dn.begin(world, group, users)
    note = dn.note_of(users[0])
    assert "Nothing is written" in note.text

    act(world, play.make_move, 0, move_for(0, Action.KILL, 1))
    assert f"Written: kill {users[1].name}" in users[0].message(note).text

    act(world, play.set_ready, 0, ready=True)
    assert "You are ready" in users[0].message(note).text
    assert "I need more time" in users[0].message(note).labels

    act(world, play.set_ready, 0, ready=False)
    assert "✅ Ready" in users[0].message(note).labels


def test_a_guess_redraws_its_question(world):
    group, users = world.friends(5)
    dn.begin(world, group, users)
    dn.play_turn(world, users, {0: ("kill", 4)})
    question = users[4].find("Who is Kira?")

    act(world, guesses.make, 4, 1)
    assert f"Your guess: {users[1].name}" in users[4].message(question).text


def test_a_phantom_move_redraws_the_hand(world):
    group, users = world.friends(4)
    phantom.begin(world, group, users)
    table = world.table()
    (seat,) = table.owing
    user = users[seat.number]
    hand = user.find("Your move")

    act(world, play.make_move, seat.number, table.legal_moves(seat)[0])
    assert "Played:" in user.message(hand).text
    assert "Your move" not in user.message(hand).text


def test_drawing_a_screen_only_reads_the_database(world):
    group, users = world.friends(5)
    dn.begin(world, group, users)
    dn.play_turn(world, users, {0: ("kill", 4)})
    world.say(users[0], "/forge")
    world.say(users[1], "/ask", group)
    other_group, others = world.friends(3)
    phantom.begin(world, other_group, others)
    rows = list(Outgoing.objects.filter(remove=False))
    assert {"deathnote.note", "deathnote.out", "phantom.hand"} <= {row.screen for row in rows}

    verbs = set()

    def record(execute, sql, *rest):
        verbs.add(sql.split()[0])
        return execute(sql, *rest)

    with connection.execute_wrapper(record):
        for row in rows:
            scene = Scene(row.params, "a_bot", row.room, row.match, row.player, row.seat)
            SCREENS.by_name[row.screen].draw(scene)
    assert verbs == {"SELECT"}
