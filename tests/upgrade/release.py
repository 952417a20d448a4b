"""Opens a release's data in today's code, with Telegram as that release left it."""

import dataclasses
import gzip
import io
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import msgspec
import pytest
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from gamecore.site import environment
from telegrambot.art import PICTURES, picture_path
from telegrambot.emulator.photos import read_photo
from telegrambot.emulator.records import State
from telegrambot.operations import startup
from tests.support.marks import thorough

FOLDERS = sorted(file.parent for file in Path(__file__).parent.glob("releases/*/backup.gz"))
DOWN_SECONDS = 30


def forms(folders):
    """Cases for the `opened` fixture. Only the oldest SQLite file is in the quick tests."""
    cases = [thorough((folder, "backup"), id=f"{folder.name}-backup") for folder in folders]
    if connection.vendor == "sqlite":  # A SQLite file cannot be opened on PostgreSQL.
        for folder in folders:
            case = pytest.param if folder == FOLDERS[0] else thorough
            cases.append(case((folder, "sqlite"), id=f"{folder.name}-sqlite"))
    return cases


only_the_first = pytest.mark.parametrize("opened", forms(FOLDERS[:1]), indirect=True)
after_the_first = pytest.mark.parametrize("opened", forms(FOLDERS[1:]), indirect=True)


class Release:
    def __init__(self, folder, world, settings):
        self.folder, self.world, self._settings = folder, world, settings
        self.index = msgspec.json.decode(self._unpacked("index.json.gz"))

    def open(self, form):
        """The bot has not started yet: `world.restart` does that."""
        saved_at = datetime.fromisoformat(self.index["saved_at"])
        self.world.jump((saved_at - timezone.now()).total_seconds() + DOWN_SECONDS)
        self._load_telegram()
        {"sqlite": self._migrate, "backup": self._restore}[form]()
        ContentType.objects.clear_cache()
        self._settings.SECRET_KEY = environment.secret_key(self._settings.SASIN_DATA_DIR)

    def group(self, name):
        return OldGroup(self.world, self.index["groups"][name], self.sent)

    def _load_telegram(self):
        packed = self._unpacked("telegram.json.gz")
        state, untouched = (msgspec.json.decode(packed, type=State) for _copy in range(2))
        self.sent = {
            (chat.id, message.id): message
            for chat in untouched.chats.values()
            for message in chat.messages.values()
            if message.from_bot
        }
        # Only the pictures' ids are kept, and any picture will do for them.
        picture = read_photo(picture_path(PICTURES[0], "en").read_bytes())
        ids = {message.photo for message in self.sent.values() if message.photo}
        self.world.telegram.load(state, {i: dataclasses.replace(picture, file_id=i) for i in ids})

    def _migrate(self):
        data_dir = self._settings.SASIN_DATA_DIR
        environment.replace_secret_key(data_dir, self.index["secret_key"])
        (file := data_dir / "released.sqlite3").write_bytes(self._unpacked("sasin.sqlite3.gz"))
        # Copied page by page, because the bot's threads keep the tests' file open.
        copy_sqlite(file, connection.settings_dict["NAME"])
        startup.prepare_database()

    def _restore(self):
        if connection.vendor == "postgresql":
            # The tests' idle bot keeps its connections, and would be taken for a running Sasin.
            with connection.cursor() as cursor:
                cursor.execute("SET application_name = 'sasin-upgrade-test'")
        call_command("restore", str(self.folder / "backup.gz"), "--replace", stdout=io.StringIO())
        connection.close()

    def _unpacked(self, name):
        return gzip.decompress((self.folder / name).read_bytes())


class OldGroup:
    """A group of make_data.py: its people in seat order, its match, and messages by name."""

    def __init__(self, world, entry, sent):
        self.world = world
        self.entry = entry
        self.chat = entry["chat"] and world.telegram.group(entry["chat"])
        self.people = [world.telegram.user(person) for person in entry["people"]]
        self.code = entry.get("match")
        self.sent = {name: sent[tuple(place)] for name, place in entry["messages"].items()}

    @property
    def match(self):
        return self.world.match(self.code)

    @property
    def table(self):
        return self.world.table(self.code)

    def tap(self, user, name, ending=""):
        """The first button whose data ends so, on the message as the release sent it."""
        message = self.sent[name]
        ending = ending.replace("CODE", self.code or "")
        button = next(
            b for b in message.buttons if (b.callback_data or "").rstrip(":").endswith(ending)
        )
        self.world.advance(1)  # Or it would be half of a double tap.
        return self.world.tap(user, message, button)

    def now(self, name):
        """That message as it is now, or None."""
        message = self.sent[name]
        chat = self.chat if message.chat_id < 0 else self.world.telegram.user(message.chat_id)
        return chat.message(message)


def copy_sqlite(source, target):
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
