"""Which links Telegram takes, and which of them start the bot."""

import re
from urllib.parse import parse_qs, urlsplit

_VALID = re.compile(r"tg://\S+|(https?://)?([\w-]+(\.[\w-]+)+|\[[0-9a-fA-F:]+\])(:\d+)?([/?#]\S*)?")


def is_valid(url: str) -> bool:
    """A web link's host needs a dot, unless it is an IPv6 address."""
    return bool(_VALID.fullmatch(url))


def shared_text(url: str) -> str | None:
    """The message that a t.me/share/url link offers to send; None for any other link."""
    address, _mark, rest = url.removeprefix("https://").partition("?")
    query = parse_qs(rest)
    if address != "t.me/share/url" or "url" not in query:
        return None
    return "\n".join([query["url"][0], *query.get("text", [])[:1]])


def start_parameter(url: str, bot_username: str, key: str = "start") -> str | None:
    """The parameter of a link that starts this bot; None for any other link.

    With the key "startgroup", of a link that adds it to a group, and with "startapp", of one that
    opens its main Mini App.
    """
    try:
        link = urlsplit(url if "://" in url else f"https://{url}")
    except ValueError:
        return None
    if link.netloc != "t.me" or link.path.strip("/").lower() != bot_username.lower():
        return None
    query = parse_qs(link.query, keep_blank_values=True)
    if key not in query and (query or key != "start"):
        return None
    parameter = query.get(key, [""])[0]
    fits = len(parameter) <= (512 if key == "startapp" else 64)
    return parameter if fits and re.fullmatch(r"[A-Za-z0-9_-]*", parameter) else None
