"""Opening a Mini App, with the `initData` that Telegram signs for it.

The signing follows Telegram's documentation and shares no code with the bot's check of it.
"""

import base64
import hmac
import json
import secrets
import time
from dataclasses import dataclass
from urllib.parse import quote, urlencode, urlsplit

from . import links, wire
from .errors import Impossible
from .records import Button, Chat, Person
from .world import World

VERSION = "9.1"


@dataclass(frozen=True)
class Launch:
    """A Mini App as a client is about to open it."""

    url: str
    """The page, with any start parameter in its query."""
    init_data: str

    def address(self, theme: dict[str, str] | None = None, platform: str = "weba") -> str:
        """What the client loads. The fragment never reaches the server."""
        fragment = {
            "tgWebAppData": self.init_data,
            "tgWebAppVersion": VERSION,
            "tgWebAppPlatform": platform,
        }
        if theme is not None:
            fragment["tgWebAppThemeParams"] = json.dumps(theme)
        return f"{self.url}#{urlencode(fragment, quote_via=quote)}"


def from_button(world: World, person: Person, chat: Chat, button: Button) -> Launch:
    if button.web_app is None:
        return from_link(world, person, chat, button.url or "")
    fields = {"query_id": secrets.token_urlsafe(18)}
    return Launch(button.web_app.url, init_data(world, person, **fields))


def from_link(world: World, person: Person, chat: Chat, url: str) -> Launch:
    """A link tells the app what kind of chat it was opened in, but never which."""
    parameter = links.start_parameter(url, str(world.bot.username), "startapp")
    if parameter is None:
        raise Impossible(f"{url!r} is not a link to the bot's Mini App")
    if world.main_web_app is None:
        raise Impossible("The bot has no main Mini App")
    page = world.main_web_app
    fields = {
        "chat_type": "sender" if chat.id == person.id else chat.type,
        "chat_instance": wire.chat_instance(chat),
    }
    if parameter:
        fields["start_param"] = parameter
        page += f"{'&' if urlsplit(page).query else '?'}tgWebAppStartParam={parameter}"
    return Launch(page, init_data(world, person, **fields))


def init_data(world: World, person: Person, **fields: str) -> str:
    user = {name: value for name, value in wire.user(person).items() if name != "is_bot"}
    if person.started and not person.blocked:
        user["allows_write_to_pm"] = True
    # Telegram escapes slashes, which catches a check that serialises the user again.
    user_json = json.dumps(user, ensure_ascii=False, separators=(",", ":")).replace("/", r"\/")
    # Only Telegram can make the real one, which is for third parties. The hash covers it.
    signature = base64.urlsafe_b64encode(secrets.token_bytes(64)).decode().rstrip("=")
    fields |= {"user": user_json, "auth_date": str(int(time.time())), "signature": signature}
    return urlencode(fields | {"hash": sign(world.token, fields)}, quote_via=quote)


def sign(token: str, fields: dict[str, str]) -> str:
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    lines = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    return hmac.digest(key, lines.encode(), "sha256").hex()
