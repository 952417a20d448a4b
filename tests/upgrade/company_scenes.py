"""Tournaments, guests, watchers and the other ways to play, for a release's data."""

from gamecore.actions.hosting import invitations
from gamecore.actions.hosting.table_controls import Actor
from gamecore.models import Match, Tournament
from tests.support import confinement, first_case, invited, live_table
from tests.support import deathnote as dn
from tests.support.hosting import player_of
from tests.upgrade.groups import TURN, collect, press, with_button


def rematch(world, groups):
    group, users = groups.add("rematch", 4, "en")
    dn.begin(world, group, users, f"/new deathnote {TURN}", second=3)
    collect(world, users, {3: ("kill", 0)})
    world.advance(1)
    press(world, users[0], group, "rematch:")
    groups.plays(world.match())
    groups.keep(kept_seat=with_button(users[1], "kept:"))


def tournament(world, groups):
    group, users = groups.add("tournament", 5, "ko")
    world.say(users[0], f"/new phantom {TURN}", group)
    world.say(users[0], "/tournament", group)
    start = f"cup:{Tournament.objects.get().pk}"
    for user in users[1:]:
        press(world, user, group, f"{start}:join")
    world.advance(1)
    press(world, users[0], group, f"{start}:begin")
    world.advance_until(lambda: Match.objects.exclude(tournament=None).exists(), 60)


def graveyard(world, groups):
    """Mikami is out, and the last person watches and waits for the next match."""
    group, users = groups.add("graveyard", 8, "ko")
    *players, watcher = users
    groups.plays(dn.begin(world, group, players, f"/new deathnote {TURN}", second=3))
    world.dice.rigged.append([3])
    collect(world, players, {0: ("kill", 5)})
    world.say(watcher, "/watch", group)
    press(world, watcher, group, "queue:")
    press(world, players[5], players[5], "kira:")
    world.say(players[5], "억울하다")
    groups.keep(riddle=with_button(watcher, "predict:"), mute=with_button(players[5], "mute:"))


def learner(world, groups):
    user = first_case.start(world, "deathnote")
    first_case.follow(world, user, first_case.TAPS["deathnote"][:4])
    groups.add_without_chat("learner", [user])
    groups.plays(world.match())


def no_group(world, groups):
    users = invited.people(world, 4, "ko")
    groups.add_without_chat("no group", users)
    groups.plays(invited.gather(world, users[:3], f"/new deathnote {TURN}"))
    groups.entry["link"] = invited.link_of(users[0])
    groups.keep(lobby=with_button(users[0], "begin:"))
    world.say(users[1], "빨리 와")


def task_force(world, groups):
    group, users = groups.add("task force", 5, "en")
    groups.plays(confinement.begin(world, group, users, f"/new deathnote {TURN}"))
    confinement.accuse(world, group, users[1:2], users[0])
    groups.keep(board=confinement.board(group))


def guests(world, groups):
    """One guest has a seat in a lobby with no clock, and another has asked for one."""
    group, users = groups.add("guests", 1, "en")
    match = groups.plays(world.lobby(group, users, f"/new phantom {TURN}"))
    groups.keep(lobby=group.last)
    world.tap(users[0], group.last, data=f"noclock:{match.code}")
    host = Actor(player=player_of(users[0]))
    live_table.act(world, match, invitations.open_to_guests, host)
    seated, token = live_table.ask_as_guest(world, match, "Dana")
    live_table.act(world, match, invitations.admit, host, seated.pk)
    live_table.ask_as_guest(world, match, "Remy")
    groups.entry |= {"key": invitations.key_of(match), "token": token}
