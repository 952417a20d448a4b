"""Makes a release's data, with that release's own code.

docs/developers/releases.md gives the command.

It runs under pytest for the sake of the `world` fixture, and imports nothing from this folder,
which the release's checkout need not have.
"""

import gzip
import io
import json
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import msgspec
from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

import gamecore
from gamecore import records
from gamecore.actions.community import bans
from gamecore.models import Player
from telegrambot.models import Outgoing
from telegrambot.operations import startup
from tests.support import deathnote as dn
from tests.support import phantom
from tests.support import schedules as sc

pytest_plugins = ["tests.support.fixtures"]

SECRET_KEY = "the-key-of-the-upgrade-tests-data"
TURN = "10m"
# What must read the same after any upgrade.
KEPT = {
    "gamecore.Player": "telegram_id name",
    "gamecore.Room": "chat_id title time_zone turn_seconds options",
    "gamecore.Ban": "key reason",
    "gamecore.Match": "code game status phase options ending replay_key starts_at ended_at",
    "gamecore.Seat": "match__code number player__telegram_id label character score won",
    "gamecore.MatchMove": "match__code data",
    "gamecore.Schedule": "match__code weekly named_at",
    "gamecore.Result": "match__code player__telegram_id won points_before points_after",
    "gamecore.Rating": "room__chat_id player__telegram_id game mu sigma matches wins",
    "gamecore.Career": "room__chat_id player__telegram_id finished streak achievements",
    "gamecore.DiaryLine": "seat__label phase text",
}


class Groups:
    """Each group has people of its own, in seat order, and is known to the tests by a name."""

    def __init__(self, world):
        self.world = world
        self.index = {}

    def add(self, name, count, language):
        group, users = sc.friends(self.world, count, language)
        self.entry = self.index[name] = {
            "chat": group.id,
            "people": [user.id for user in users],
            "messages": {},
        }
        return group, users

    def plays(self, match):
        self.entry["match"] = match.code
        return match

    def keep(self, **messages):
        for name, message in messages.items():
            self.entry["messages"][name] = [message.chat_id, message.id]

    def begin(self, name, game, language, turn=TURN):
        """In Death Note the seats are Kira, L, Near and Mello, who has the second Death Note."""
        group, users = self.add(name, 4 if game == "deathnote" else 2, language)
        if game == "deathnote":
            self.plays(dn.begin(self.world, group, users, f"/new deathnote {turn}", second=3))
        else:
            self.plays(phantom.begin(self.world, group, users, f"/new phantom {turn}", target=5))
        return group, users


def with_button(chat, start):
    return next(
        message
        for message in reversed(chat.bot_messages)
        if any((button.callback_data or "").startswith(start) for button in message.buttons)
    )


def press(world, user, chat, start):
    message = with_button(chat, start)
    button = next(b for b in message.buttons if (b.callback_data or "").startswith(start))
    return world.tap(user, message, button)


def collect(world, users, notes):
    """Ends a turn without moving the clock, which the other groups share."""
    for seat, user in enumerate(users):
        dn.write(world, user, *notes.get(seat, ()))
    for user in users:
        dn.ready(world, user)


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


def running_deathnote(world, groups):
    group, users = groups.add("running deathnote", 7, "ko")
    kira, detective, near, mello, misa, mikami, _burned = users
    match = groups.plays(dn.begin(world, group, users, f"/new deathnote {TURN}", second=3))
    groups.keep(collected_note=dn.note_of(kira))
    world.dice.rigged.append([3])
    collect(world, users, {0: ("kill", 5)})
    world.tap(kira, dn.note_of(kira), data=f"g:{match.code}:2:kill")
    dn.write(world, detective, "trace", 0)
    groups.keep(
        name_menu=dn.note_of(kira),
        written_note=dn.note_of(detective),
        action_menu=dn.note_of(near),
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


def stored_facts():
    return {
        label: {
            "fields": fields.split(),
            "rows": list(apps.get_model(label).objects.order_by("pk").values_list(*fields.split())),
        }
        for label, fields in KEPT.items()
    }


def finished_records():
    call_command("export_matches", stdout=(exported := io.StringIO()))
    return [json.loads(line) for line in exported.getvalue().splitlines()]


def write_packed(file, content):
    file.write_bytes(gzip.compress(content, mtime=0))


def test_make_data(world, settings, tmp_path):
    project = tomllib.loads((Path(gamecore.__file__).parents[1] / "pyproject.toml").read_text())
    folder = Path(__file__).parent / "releases" / project["project"]["version"]
    assert not any(folder.glob("*.gz")), "A release's data is never made again"
    assert connection.vendor == "sqlite"
    settings.SECRET_KEY, settings.SASIN_PLAYGROUND = SECRET_KEY, False
    settings.TELEGRAM_BOT_TOKEN = world.telegram.token
    startup.claim_database()

    groups = Groups(world)
    # Those that move the clock come first, so that no turn of the others runs out.
    for make in (finished, scheduled, slow, lobby, paused, shinigami):
        make(world, groups)
    running_phantom(world, groups)
    running_deathnote(world, groups)
    queued(world, groups)

    folder.mkdir(parents=True, exist_ok=True)
    call_command("backup", str(folder / "backup.gz"), stdout=io.StringIO())
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as database:
        database.execute("VACUUM INTO ?", [str(tmp_path / "copy")])
    write_packed(folder / "sasin.sqlite3.gz", (tmp_path / "copy").read_bytes())
    write_packed(folder / "telegram.json.gz", msgspec.json.encode(world.telegram.state))
    pending = Outgoing.objects.filter(status=Outgoing.Status.PENDING)
    index = {
        "saved_at": timezone.now(),
        "secret_key": SECRET_KEY,
        "groups": groups.index,
        "queued": list(pending.order_by("pk").values_list("pk", "chat_id", "screen")),
        "facts": stored_facts(),
        "records": finished_records(),
        "reports": [records.replay(record).report for record in finished_records()],
    }
    write_packed(folder / "index.json.gz", msgspec.json.encode(index))
