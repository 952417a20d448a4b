"""Checks the `initData` with which Telegram says who has opened a Mini App."""

import hmac
import time
from urllib.parse import parse_qsl

import msgspec
from telegram import User

from gamecore.refusal import Refusal

# Telegram does not renew it while the page is open, so it has to outlast an evening.
MAX_AGE_SECONDS = 12 * 3600
# How far Telegram's clock may be ahead of ours.
MAX_SKEW_SECONDS = 300


class _Person(msgspec.Struct):
    id: int
    first_name: str
    last_name: str | None = None
    language_code: str | None = None


def user_in(init_data: str, bot_token: str) -> User:
    """Refuses data that Telegram did not sign for this bot, or signed too long ago."""
    try:
        pairs = parse_qsl(init_data, keep_blank_values=True, max_num_fields=50)
        fields = dict(pairs)
        signed = "\n".join(f"{name}={value}" for name, value in sorted(pairs) if name != "hash")
        key = hmac.digest(b"WebAppData", bot_token.encode(), "sha256")
        expected = hmac.digest(key, signed.encode(), "sha256").hex()
        if not hmac.compare_digest(expected.encode(), fields["hash"].encode()):
            raise Refusal("table.unknown_visitor")
        age = time.time() - int(fields["auth_date"])
        person = msgspec.json.decode(fields["user"], type=_Person)
    except (KeyError, ValueError, msgspec.DecodeError):
        raise Refusal("table.unknown_visitor") from None
    if not -MAX_SKEW_SECONDS <= age <= MAX_AGE_SECONDS:
        raise Refusal("table.expired")
    return User(
        person.id, person.first_name, False, person.last_name, language_code=person.language_code
    )
