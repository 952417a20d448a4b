"""Reads the operator's environment variables, refusing bad ones with the fix."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured

from gamecore.site import disk

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"
PING_URL_LIMIT = 2000
OFF = ("0", "off", "false", "no")


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def switch(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value in ("1", "on", "true", "yes"):
        return True
    if value in OFF:
        return False
    if value:
        raise ImproperlyConfigured(f"{name} must be on or off.")
    return default


def number(name: str, default: int, *, most: int, may_be_off: bool = False) -> int:
    """A whole number from 1, or 0 for off."""
    value = text(name).lower() or str(default)
    if may_be_off and value in OFF:
        return 0
    if re.fullmatch("[0-9]{1,9}", value) and 1 <= int(value) <= most:
        return int(value)
    or_off = ", or off" if may_be_off else ""
    raise ImproperlyConfigured(f"{name} must be a whole number from 1 to {most}{or_off}.")


def folder(name: str, default: str) -> Path:
    value = text(name) or default
    if "://" not in value:
        with suppress(RuntimeError):  # An unknown ~user.
            return Path(value).expanduser()
    raise ImproperlyConfigured(f"{name} must be the path of a folder, such as /var/backups/sasin.")


def choice(name: str, *choices: str) -> str:
    """The first choice is the default."""
    value = text(name).lower() or choices[0]
    if value not in choices:
        raise ImproperlyConfigured(f"{name} must be {' or '.join(choices)}.")
    return value


def broker_url() -> str:
    url = text("CELERY_BROKER_URL") or "memory://localhost"
    if not url.startswith(("memory://", "redis://", "rediss://", "redis+socket://")):
        raise ImproperlyConfigured("CELERY_BROKER_URL must look like redis://host:6379/0.")
    return url


def public_url() -> str:
    address = web_address("SASIN_PUBLIC_URL")
    parts = urlsplit(address)
    if parts.path or parts.query or parts.fragment or parts.username:
        raise ImproperlyConfigured(
            "SASIN_PUBLIC_URL must end with its host or port, as in https://sasin.example.com."
        )
    return address


def ping_url() -> str:
    address = text("SASIN_PING_URL")  # With any final slash, which a monitor may insist on.
    if address and (len(address) > PING_URL_LIMIT or len(address.split()) > 1):
        raise ImproperlyConfigured(
            f"SASIN_PING_URL must be one address of at most {PING_URL_LIMIT:,} characters."
        )
    return web_address("SASIN_PING_URL") and address


def web_address(name: str) -> str:
    address = text(name).rstrip("/")
    if not address:
        return ""
    with suppress(ValueError):
        parts = urlsplit(address)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return address
    raise ImproperlyConfigured(f"{name} must be an address that starts with http:// or https://.")


def bot_token() -> str:
    token = text("TELEGRAM_BOT_TOKEN")
    if token and not re.fullmatch(r"[0-9]{1,20}:[\w-]{1,200}", token, re.ASCII):
        raise ImproperlyConfigured(
            "TELEGRAM_BOT_TOKEN does not look like a token (digits, a colon, then letters). "
            "Copy it again from @BotFather."
        )
    return token


def data_dir() -> Path:
    folder = Path(text("SASIN_DATA_DIR") or platformdirs.user_data_dir("sasin")).expanduser()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from None
    return folder.resolve()


def secret_key(folder: Path) -> str:
    if key := text("SASIN_SECRET_KEY"):
        return key
    file = folder / "secret-key"
    try:
        if not file.exists():
            # Linking a finished file lets processes that start together agree on one key.
            with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
                draft.write(secrets.token_urlsafe(48))
                draft.flush()
                os.fsync(draft.fileno())
                os.link(draft.name, file)
        return file.read_text().strip()
    except OSError as error:
        raise _unusable(folder, error) from None


def replace_secret_key(folder: Path, key: str) -> None:
    with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
        draft.write(key)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(folder / "secret-key")


def database(default_file: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": SQLITE, "NAME": str(default_file)}
    if url := text("DATABASE_URL"):
        try:
            config = dict(dj_database_url.parse(url))
        except ValueError:
            config = {}
        if config.get("ENGINE") not in (SQLITE, POSTGRESQL):
            raise ImproperlyConfigured(
                "DATABASE_URL must look like postgres://user:password@host/name or sqlite:///file."
            )
    if config["ENGINE"] == SQLITE:
        defaults = {
            # SQLite has no row locks, so a writer takes the whole database from the start.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
    else:
        defaults = {
            "application_name": "sasin",
            "connect_timeout": 5,
            # Only `gamecore.db.prepared` uses the kind of cursor that this applies to.
            "prepare_threshold": 2,
            # A server that has vanished is noticed in seconds rather than hours.
            "keepalives_idle": 10,
            "keepalives_interval": 5,
            "tcp_user_timeout": 20_000,
        }
    config["OPTIONS"] = defaults | config.get("OPTIONS", {})
    return config


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    if disk.says_full(error):
        return ImproperlyConfigured(f"{disk.FULL}. Free some space on the disk of {folder}.")
    return ImproperlyConfigured(
        f"cannot use the data folder {folder} ({error.strerror}). "
        "Set SASIN_DATA_DIR to a folder that you can write to."
    )
