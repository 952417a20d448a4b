"""Matches in groups, at each stage, for a release's data."""

from gamecore.actions.community import bans
from gamecore.models import Player
from tests.support import deathnote as dn
from tests.support import phantom
from tests.support import schedules as sc
from tests.upgrade.groups import TURN, collect, press, with_button


def finished(world, groups):
    group, users = groups.add("finished", 5, "ko")
    *players, pest = users
    dn.begin(world, group, players, second=3)
    collect(world, players, {3: ("kill", 0)})
    groups.keep(deathnote_result=with_button(group, "rematch:"))
    phantom.begin(world, group, players[:3], target=5)
    phantom.play_out(world, players[:3])
    groups.keep(phantom_result=with_button(group, "rematch:"))
    bans.ban(Player.objects.get(telegram_id=pest.id), "자꾸 나가요")
    for command in ("history", "top", "stats", "help", "rules", "settings"):
        world.say(users[0], f"/{command}", group)
        groups.keep(**{command: group.last})
        world.advance(10)  # More commands at once would be a flood.
    world.say(users[0], "/new phantom", group, anonymous=True)
    groups.keep(its_me=with_button(group, "who:"))
    group.promote(users[0])  # An anonymous admin could not use the settings above.
    world.settle()


def running_deathnote(world, groups):
    group, users = groups.add("running deathnote", 7, "ko")
    kira, detective, near, mello, misa, mikami, _burned = users
    match = groups.plays(dn.begin(world, group, users, f"/new deathnote {TURN}", second=3))
    world.dice.rigged.append([3])
    collect(world, users, {0: ("kill", 5)})
    dn.write(world, detective, "trace", 0)
    groups.keep(
        kiras_keypad=dn.note_of(kira),
        written_note=dn.note_of(detective),
        nears_keypad=dn.note_of(near),
        guess=with_button(mikami, "kira:"),
    )
    press(world, misa, misa, "forge:")
    press(world, misa, misa, f"forge:{match.code}:near")
    press(world, mello, mello, "forge:")
    groups.keep(forged_note=with_button(misa, "forged:"), forge_menu=mello.last)
    press(world, detective, group, "ask:")
    press(world, detective, group, f"topic:{match.code}:character")
    press(world, detective, group, f"whom:{match.code}:0")
    groups.keep(question=with_button(group, "answer:"))
    world.say(kira, "/kick", group)
    groups.keep(kick_menu=with_button(group, "kick:"))


def running_phantom(world, groups):
    group, users = groups.begin("running phantom", "phantom", "en")
    while phantom.view(world).stage != "play":
        phantom.move(world, users)
    groups.keep(hand=phantom.table_in(users[0]), board=phantom.table_in(group))
    press(world, users[0], group, "table:")
    groups.keep(table_menu=with_button(group, "pause:"))


def shinigami(world, groups):
    group, users = groups.add("shinigami", 5, "en")
    match = groups.plays(world.lobby(group, users[:4], f"/new deathnote {TURN}"))
    press(world, users[4], group, "chair:")
    world.dice.rigged = [["kira", "l", "near", "mello"]]
    press(world, users[0], group, f"begin:{match.code}")
    groups.keep(console=with_button(users[4], "deal:"))


def paused(world, groups):
    for game, language in (("deathnote", "en"), ("phantom", "ko")):
        group, users = groups.begin(f"paused {game}", game, language)
        world.say(users[0], "/pause", group)
        groups.keep(pause=with_button(group, "resume:"))


def slow(world, groups):
    _group, users = groups.begin("slow deathnote", "deathnote", "en", "1d")
    for user in users[:2]:
        press(world, user, user, "diary:")
    world.say(users[0], "I am <justice>", reply_to=users[0].last)
    groups.keep(diary_question=users[1].last)
    group, users = groups.begin("slow phantom", "phantom", "ko", "1d")
    world.say(users[0], "/abort", group)
    groups.keep(vote=with_button(group, "vote:"))


def scheduled(world, groups):
    """The single matches have asked their players to confirm. The weekly ones are days away."""
    for game, count in (("deathnote", 4), ("phantom", 2)):
        group, users = groups.add(f"weekly {game}", count, "ko")
        day = "tue" if game == "deathnote" else "wed"
        match = groups.plays(sc.sign_up(world, group, users[:-1], f"{game} weekly {day} 21:00"))
        groups.keep(sheet=sc.sheet_of(group, match))
    for game, count in (("deathnote", 4), ("phantom", 2)):
        group, users = groups.add(f"scheduled {game}", count, "en")
        groups.plays(sc.sign_up(world, group, users, f"{game} today 13:00 {TURN}"))
    sc.wait_until(world, sc.at("01-04 12:31"))
    for game in ("deathnote", "phantom"):
        entry = groups.entry = groups.index[f"scheduled {game}"]
        for seat, person in enumerate(entry["people"]):
            groups.keep(**{f"confirm_{seat}": with_button(world.telegram.user(person), "confirm:")})


def lobby(world, groups):
    group, users = groups.add("lobby", 2, "en")
    groups.plays(world.lobby(group, users[:1], f"/new phantom {TURN}"))
    groups.keep(lobby=group.last)


def queued(world, groups):
    """Two matches begin, a note is to be edited and a command answered, while nothing goes out."""
    waiting = []
    for game, count in (("deathnote", 4), ("phantom", 2)):
        group, users = groups.add(f"queued {game}", count, "ko")
        match = groups.plays(world.lobby(group, users, f"/new {game} {TURN}"))
        waiting.append((users[0], group.last, match))
    world.faults.error(502, method=["sendMessage", "sendPhoto", "editMessageText"])
    world.dice.rigged = [["kira", "l", "near", "mello"], [3]]
    for host, message, match in waiting:
        world.tap(host, message, data=f"begin:{match.code}")
    running = groups.index["running deathnote"]
    burned = world.telegram.user(running["people"][6])
    world.tap(burned, dn.note_of(burned), dn.note_of(burned).buttons[0])
    world.say(world.telegram.user(groups.index["finished"]["people"][1]), "/stats")
