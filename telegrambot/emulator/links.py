"""Links that start the bot."""

import re
from urllib.parse import parse_qs, urlsplit


def start_parameter(url: str, bot_username: str) -> str | None:
    """The parameter of a link that starts this bot; None for any other link."""
    try:
        link = urlsplit(url if "://" in url else f"https://{url}")
    except ValueError:
        return None
    if link.netloc != "t.me" or link.path.strip("/").lower() != bot_username.lower():
        return None
    query = parse_qs(link.query, keep_blank_values=True)
    if query and "start" not in query:
        return None
    parameter = query.get("start", [""])[0]
    return parameter if re.fullmatch(r"[A-Za-z0-9_-]{0,64}", parameter) else None
