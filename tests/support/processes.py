"""Sasin as real processes, and a table of friends who wait for it in real time."""

import subprocess
from contextlib import ExitStack

from telegrambot.emulator import Telegram, serve
from tests.support import deathnote as dn
from tools.cluster import SASIN, Process, environment

PATIENCE = 120


class Machine:
    """An emulator, a data folder, and the processes that a test starts on them."""

    def __init__(self, folder):
        self.folder = folder
        self.telegram = Telegram()
        self._exits = ExitStack()
        self._started = 0

    def __enter__(self):
        self.api_url = self._exits.enter_context(serve(self.telegram))
        self.env = environment(
            self.folder / "data",
            TELEGRAM_API_URL=self.api_url,
            TELEGRAM_BOT_TOKEN=self.telegram.token,
            SASIN_RATE_LIMITS="off",
        )
        return self

    def __exit__(self, *error):
        self._exits.close()

    def start(self, *arguments, wait=True, program=SASIN, **variables):
        self._started += 1
        log = self.folder / f"{self._started}.log"
        process = Process([*program, *map(str, arguments)], self.env | variables, log)
        return self._exits.enter_context(process).start(wait=wait)

    def sasin(self, *arguments, **variables):
        return subprocess.run(
            [*SASIN, *map(str, arguments)],
            env=self.env | variables,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )


class Friends:
    """Four people at Death Note."""

    def __init__(self, telegram):
        self.telegram = telegram
        self.users = [telegram.add_user(name, "en") for name in ("Mina", "Joon", "Sora", "Theo")]
        for user in self.users:
            user.start()
        self.group = telegram.add_group("Friends", self.users)

    def wait_for(self, condition):
        return self.telegram.wait_for(condition, timeout=PATIENCE)

    def begin(self, turn="10m"):
        host = self.users[0]
        self.wait_for(lambda: all(user.bot_messages for user in self.users))
        host.say(f"/new@{self.telegram.bot_username} deathnote {turn}", self.group)
        lobby = self.wait_for(lambda: self.group.find(button="Begin"))
        for user in self.users[1:]:
            user.tap(lobby, "Join").wait(PATIENCE)
        host.tap(lobby, "Begin").wait(PATIENCE)
        self.wait_for(lambda: all(map(self.phase_of, self.users)))

    def phase_of(self, user):
        """Of the newest note, or 0."""
        data = [b.callback_data or "" for message in user.bot_messages for b in message.buttons]
        return max((int(item.split(":")[2]) for item in data if item.startswith("g:")), default=0)

    def write(self, user):
        """Passes, and returns the tap unanswered."""
        note = dn.note_of(user)
        return user.tap(note, next(b for b in note.buttons if b.callback_data.endswith(":blank")))

    def collect(self):
        """Everybody, having written, taps Ready. Returns when the next notes have come."""
        phase = self.phase_of(self.users[0])
        for user in self.users:
            ready = self.wait_for(lambda user=user: _ready_button(user))
            user.tap(dn.note_of(user), ready).wait(PATIENCE)
        self.wait_for(lambda: all(self.phase_of(user) > phase for user in self.users))

    def play_turn(self):
        for user in self.users:
            self.write(user).wait(PATIENCE)
        self.collect()


def _ready_button(user):
    buttons = dn.note_of(user).buttons
    return next((b for b in buttons if (b.callback_data or "").startswith("ready:")), None)
