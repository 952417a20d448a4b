"""People of both games do anything at all, and after each step the chats must tell the truth."""

import re
from random import Random

import pytest

from gamecore.models import Match, Seat, TimelineEntry
from gamecore.models.hosting import Vote
from gamecore.models.matches import LIVE, PLAYING
from gamecore.refusal import Refusal
from gamecore.rules.base import Onlooker
from gamecore.rules.deathnote import Stage
from gamecore.table import Table
from telegrambot.games.deathnote.note import written
from telegrambot.handling.routes import Where
from telegrambot.models import Outgoing
from telegrambot.wiring import ROUTES
from tests.support.chats import data_of, deadlines_in
from tests.support.fingers import READING_SECONDS, rehearse, under_the_finger

STEPS = 110
TEXTS = {
    "new": ("deathnote 60s", "phantom 60s", "deathnote 1d", "phantom 6h"),
    "schedule": ("", "phantom in 20m"),
    "addbot": ("", "2"),
    "extend": ("", "20s"),
    "kick": ("", "Theo", "Hana"),
    "language": ("en",),
    "say": ("Apples",),
    "practice": ("", "deathnote", "phantom"),
}
# A button with one of these verbs belongs to one moment, and must not outlive it.
PASSING = {"g", "ready", "kira", "answer", "resume", "confirm", "decline", "deal", "gather", "vote"}
OUTLIVED = {"stale", "vote_is_over", "already_answered", "match_is_ended", "match_is_abandoned"}
# A prompt shows the deadline that it expects, and its clock starts a moment later.
TOLERANCE_SECONDS = 5


class Crowd:
    def __init__(self, world, game, seed):
        self.world, self.game, self.random = world, game, Random(f"{game}:{seed}")
        self.group, self.users = world.friends(6)
        self.away, self.blocked = set(), set()
        self.commands = self.random.sample(sorted(ROUTES.commands), len(ROUTES.commands))
        self.unused_commands = set(self.commands)
        self.rehearsed = set()
        self.log = []

    def step(self):
        if not Match.objects.filter(status__in=LIVE, room__private=False).exists():
            act = self.begin
        else:
            acts = (self.tap, self.move, self.double_tap, self.command, self.go_or_come, self.wait)
            (act,) = self.random.choices(acts, (4, 5, 3, 6, 1.5, 2))
        user = self.random.choice(self.users[:2] * 2 + self.users)
        self.log.append((act.__name__, user.name, act(user)))
        self.world.advance(READING_SECONDS)

    def begin(self, _user):
        for user in self.users:
            self.come_back(user)
        self.world.advance(60)  # Nobody's commands count as a flood.
        people = self.users[: self.random.randint(2, 4 if self.game == "phantom" else 5)]
        chaired = self.game == "deathnote" and self.random.random() < 0.3
        computers = 4 - len(people) if self.game == "phantom" else 7 - len(people)
        lobby = self.world.lobby(self.group, people, f"/new {self.game} 60s", computers=computers)
        for verb in ("chair", "begin")[not chaired :]:
            self.world.tap(people[0], self.group.last, data=f"{verb}:{lobby.code}")

    def chats_of(self, user):
        barred = ((self.group, self.away), (user, self.blocked))
        return [chat for chat, those in barred if user.id not in those]

    def pick(self, user, verbs=None):
        found = [
            (chat, message, button)
            for chat in self.chats_of(user)
            for message in [m for m in chat.bot_messages if m.keyboard][-3:]
            for button in message.buttons
            if (data := button.callback_data) and not data.startswith(("language", "set:language"))
            if verbs is None or data.split(":")[0] in verbs
        ]
        return self.random.choice(found) if found else None

    def tap(self, user, verbs=None):
        if picked := self.pick(user, verbs):
            self.world.tap(user, *picked[1:])
        return picked and picked[2]

    def move(self, user):
        return self.tap(user, PASSING)

    def double_tap(self, user):
        if picked := self.pick(user):
            self.world.tap(user, *picked[1:])
            self.world.advance(self.random.uniform(0.15, 0.5))
            for second in under_the_finger(*picked)[:1]:
                self.world.tap(user, *second)
        return picked and picked[2]

    def command(self, user):
        """Each in its turn, mostly where it works."""
        name = self.commands[0]
        where = ROUTES.commands[name].where
        private = Where.GROUP not in where or (
            Where.PRIVATE in where and self.random.random() < 0.4
        )
        if (user if private else self.group) not in self.chats_of(user):
            return None
        self.commands = [*self.commands[1:], name]
        self.unused_commands.discard(name)
        text = f"/{name} {self.random.choice(TEXTS.get(name, ('',)))}"
        self.world.say(user, text, None if private else self.group)
        return text

    def go_or_come(self, user):
        if user.id in self.away | self.blocked:
            self.come_back(user)
            self.world.say(user, "/me")
        elif user is self.users[0] or self.random.random() < 0.5:
            user.block()
            self.blocked.add(user.id)
        else:
            user.leave(self.group)
            self.away.add(user.id)

    def come_back(self, user):
        if user.id in self.away:
            user.join(self.group)
        user.start()
        self.away.discard(user.id)
        self.blocked.discard(user.id)

    def wait(self, _user):
        self.world.advance(seconds := self.random.choice((5, 25, 62)))
        return seconds

    def check(self):
        rows = Outgoing.objects.exclude(message_id=None).order_by("pk")
        rows = {(row.chat_id, row.message_id): row for row in rows}
        tables = {match.pk: Table(match) for match in Match.objects.select_related("room")}
        for user in self.users:
            if user.id in self.blocked:
                continue  # The bot can change nothing there.
            shown = [(m, rows.get((user.id, m.id))) for m in user.bot_messages]
            if all(row for _message, row in shown):  # Else they have asked to be forgotten.
                self.check_chat(user, shown, tables)
                for table in tables.values():
                    check_prompts(user, table, shown)
        shown = [(m, rows.get((m.chat_id, m.id))) for m in self.group.bot_messages]
        present = [user for user in self.users if user.id not in self.away]
        self.check_chat(self.random.choice(present), [pair for pair in shown if pair[1]], tables)

    def check_chat(self, user, shown, tables):
        for message, row in shown:
            table = tables.get(row.match_id)
            for moment in deadlines_in(message):
                check_deadline(moment, message, table)
            standing = table and (table.match.status, table.match.phase, len(table.people))
            for button in message.buttons:
                # Once for each state of its match, and once for buttons that differ in a number.
                kind = re.sub(r"(?<=:)\d+(?=:\d$|$)", "", button.callback_data or "")
                key = (message.chat_id, message.id, kind, standing)
                if kind and key not in self.rehearsed:
                    self.rehearsed.add(key)
                    check_button(user, message, button, row.screen)


def check_deadline(moment, message, table):
    assert table and table.match.live, message.text
    match = table.match
    true = [
        match.deadline,
        *match.votes.filter(status=Vote.Status.OPEN).values_list("closes_at", flat=True),
        *match.timers.filter(kind="draw").values_list("due_at", flat=True),
    ]
    assert any(abs(at.timestamp() - moment) <= TOLERANCE_SECONDS for at in true if at), message.text


def check_prompts(user, table, shown):
    """Whoever can move has exactly one message to do it on, and it says what is stored."""
    prompts = [
        message
        for message, row in shown
        if row.match_id == table.match.pk and row.screen in ("deathnote.note", "phantom.hand")
        if any(data.startswith("g:") for data in data_of(message))
    ]
    mine = [seat for seat in table.people if seat.player.telegram_id == user.id]
    if not mine or table.match.status not in PLAYING:
        assert not prompts, prompts[0].text
        return
    if table.match.guided and not prompts:
        return  # A first case opens with a question, and gives the note later.
    (seat,), view = mine, table.view(mine[0].index)
    if table.match.game == "phantom":
        assert len(prompts) <= 1
        assert any("Your move" in prompt.text for prompt in prompts) == (seat in table.owing)
    elif view.stage is Stage.WRITE and table.in_play(seat):
        (prompt,), note = prompts, view.me.pages[-1].note
        expected = f"Written: {written(note, table.labels)}" if note else "Nothing is written"
        assert f"turn {view.turn}\n" in prompt.text and expected in prompt.text, prompt.text
        ready = seat.ready_phase == table.match.phase
        assert ("I need more time" in prompt.labels) == (ready and not table.match.moderated)
    else:
        assert not prompts, prompts[0].text


def check_button(user, message, button, screen):
    """It works or gives a reason. Only a red one, or a vote, does what cannot be undone."""
    before = lasting_harm()
    outcome = rehearse(user, message, button.callback_data, lasting_harm)
    verb = button.callback_data.split(":")[0]
    if isinstance(outcome, Refusal):
        assert outcome.code != "unknown_button", (screen, button)
        assert verb not in PASSING or outcome.code not in OUTLIVED, (screen, button, outcome.code)
    elif button.style != "danger" and verb not in ("vote", "practice"):
        assert all(now <= was for now, was in zip(outcome, before, strict=True)), (screen, button)


def lasting_harm():
    collections = Match.objects.filter(game="deathnote", began_at__isnull=False)
    blanked = sum(
        page.note is None and page.fate is not None
        for table in map(Table, collections.filter(status__in=PLAYING))
        for dossier in table.view(Onlooker.ALL_SEEING).dossiers
        for page in dossier.pages
    )
    return (
        TimelineEntry.objects.filter(kind__in=("kicked", "aborted", "vote_opened")).count(),
        Seat.objects.filter(absence__in=(Seat.Absence.KICKED, Seat.Absence.LEFT)).count(),
        blanked,
    )


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["deathnote", "phantom"])
def test_whatever_people_do_the_chats_tell_the_truth(world, game, seed):
    crowd = Crowd(world, game, seed)
    while len(crowd.log) < STEPS or crowd.unused_commands:
        crowd.step()
        try:
            crowd.check()
        except AssertionError as error:
            error.add_note("\n".join(map(str, crowd.log[-8:])))
            raise
