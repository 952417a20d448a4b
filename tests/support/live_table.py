"""Guests, people at the live table, and matches with no clock, through the core's actions."""

from gamecore import tasks
from gamecore.actions.community import guests
from gamecore.actions.hosting import invitations, presence
from gamecore.actions.turns import play
from gamecore.games import rules_for
from gamecore.rules.deathnote import Action, cast_for, move_for
from gamecore.table import locked_table
from tests.support import hosting

SITE = "https://sasin.example.com"


def act(world, match, action, *arguments, **options):
    with locked_table(pk=match.pk) as table:
        result = action(table, *arguments, **options)
    world.settle()
    return result


def ask_as_guest(world, match, name, language="en"):
    """Returns the guest and their token."""
    with locked_table(pk=match.pk) as table:
        guest, token = guests.create(name, language)
        invitations.ask(table, invitations.key_of(match), guest)
    world.settle()
    return guest, token


def begin_without_clock(world, game="deathnote", language="en", *, people=2, moderated=False):
    """In Death Note the host is Kira. The group's admin is the moderator, if there is one."""
    party = hosting.gather(world, language, people)
    computers = max(rules_for(game).min_seats - people, 0)
    party.code = world.lobby(party.group, party.players, f"/new {game}", computers=computers).code
    lobby = party.group.last
    world.tap(party.host, lobby, data=f"noclock:{party.code}")
    if moderated:
        world.tap(party.admin, lobby, data=f"chair:{party.code}")
    world.dice.rigged = [cast_for(people + computers), [1]] if game == "deathnote" else []
    world.tap(party.host, lobby, data=f"begin:{party.code}")
    return party


def sit(world, match, *users):
    """They open the table, or keep it open."""
    for user in users:
        presence.stay(match.pk, hosting.player_of(user).pk)
    world.settle()


def wait_for_sweep(world, seconds):
    world.advance(seconds)
    tasks.sweep.delay()
    world.rig.wait_for_worker()
    world.settle()


def write(world, match, player, action=Action.BLANK, target=None, *, ready=True):
    """A Death Note move, made outside the chat."""
    table = world.table(match.code)
    move = move_for(table.seat_of(player).index, action, target)
    act(world, match, play.make_move, player, table.match.phase, move)
    if ready:
        act(world, match, play.set_ready, player, table.match.phase, ready=True)
