"""Keep the playground's world in a file, so that a match outlives the process."""

import logging
import os
import secrets
import threading
from pathlib import Path

import msgspec

from ..errors import ApiError
from ..photos import read_photo
from ..records import State
from ..world import World

DEBOUNCE_SECONDS = 0.1
KEPT_MESSAGES = 2000  # in each chat, across a restart
# Far more ids than can be handed out between two saves.
ID_GAP = 10_000

logger = logging.getLogger(__name__)


class Storage:
    def __init__(self, world: World, state_file: Path) -> None:
        self._world = world
        self._file = state_file
        self._photos = state_file.with_name(f"{state_file.name}.photos")
        self._scheduled = threading.Lock()
        self._saving = threading.Lock()

    def attach(self) -> None:
        """Restore the world, and from now on save it soon after each change."""
        self._photos.mkdir(parents=True, exist_ok=True)
        restored = self._restore()
        with self._world.lock:
            # With no file, the bot's database may still remember the ids of a lost world.
            _skip_ids(self._world.state, ID_GAP if restored else secrets.randbelow(500_000_000))
        self.save()
        self._world.changed.listeners.add(self._schedule)

    def save(self) -> None:
        with self._saving:
            with self._world.lock:
                content = msgspec.json.encode(self._world.state)
                photos = list(self._world.photos.values())
            for photo in photos:
                if not (path := self._photos / photo.file_id).exists():
                    _write_atomically(path, photo.content)
            _write_atomically(self._file, content)

    def _restore(self) -> bool:
        if not self._file.exists():
            return False
        try:
            state = msgspec.json.decode(self._file.read_bytes(), type=State)
            files = (path for path in self._photos.iterdir() if not path.suffix)
            photos = {path.name: read_photo(path.read_bytes()) for path in files}
        except (msgspec.DecodeError, ApiError):
            aside = self._file.replace(self._file.with_name(f"{self._file.name}.damaged"))
            logger.warning("The playground starts afresh: its damaged chats are kept in %s", aside)
            return False
        for chat in state.chats.values():
            for message_id in set(list(chat.messages)[:-KEPT_MESSAGES]).difference(chat.pinned):
                del chat.messages[message_id]
            for message in chat.messages.values():
                if message.photo and message.photo not in photos:
                    chat.messages[message.id] = msgspec.structs.replace(message, photo=None)
            chat.last_message_id += ID_GAP
        self._world.load(state, photos)
        return True

    def _schedule(self) -> None:
        if self._scheduled.acquire(blocking=False):
            timer = threading.Timer(DEBOUNCE_SECONDS, self._save_scheduled)
            timer.daemon = False  # a clean exit waits for the last save
            timer.start()

    def _save_scheduled(self) -> None:
        self._scheduled.release()
        try:
            self.save()
        except OSError as error:
            logger.warning("The playground's chats could not be saved: %s", error)


def _skip_ids(state: State, gap: int) -> None:
    state.next_update_id += gap
    state.last_tap_id += gap
    state.last_serial += gap


def _write_atomically(path: Path, content: bytes) -> None:
    draft = path.with_name(f"{path.name}.draft")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
