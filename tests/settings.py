"""The product's settings, kept away from the developer's own data, token and servers."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

_memory = Path("/dev/shm")  # Durable commits to a real disk would make the suite slow.
_scratch = tempfile.mkdtemp(prefix="sasin-", dir=_memory if os.access(_memory, os.W_OK) else None)
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)

for _name in list(os.environ):
    if _name.startswith(("SASIN_", "TELEGRAM_")) and not _name.startswith("SASIN_TEST_"):
        del os.environ[_name]
os.environ |= {
    "SASIN_DATA_DIR": _scratch,
    "TELEGRAM_API_URL": "http://127.0.0.1:9",
    "DATABASE_URL": os.environ.get("SASIN_TEST_DATABASE_URL", ""),
    "CELERY_BROKER_URL": os.environ.get("SASIN_TEST_BROKER_URL", ""),
}

from gamecore.site.settings import *  # noqa: E402, F403
from gamecore.site.settings import DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, because the bot's threads each have a connection of their own.
    DATABASES["default"]["TEST"] = {"NAME": str(Path(_scratch) / "test.sqlite3")}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# The tests' clock moves in jumps, so Celery gets a timer only when it is due.
SASIN_TIMER_LOOKAHEAD = 0.0
