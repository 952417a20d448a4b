"""Telegram refuses a message that has one bad link, so it is tried again with fewer links."""

import html
import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from telegram.error import BadRequest

from telegrambot.text import Markup, _, blocks, lines
from telegrambot.ui import Screen
from telegrambot.ui.addresses import is_linkable

# Screens that are nothing without their link. A dropped button's address is written out.
_WRITTEN_OUT = ("panel_link",)
# A mention is no such link: Telegram shows one that it cannot make as plain text.
_ANCHOR = re.compile(r'<a href="(?!tg://user)([^"]*)">(.*?)</a>', re.S)


def is_about_a_link(error: BadRequest) -> bool:
    said = error.message.lower()
    return "file" not in said.partition("'")[0] and ("url" in said or "button_user" in said)


def versions(name: str, screen: Screen) -> Iterator[Screen]:
    """The screen with every link that may work, then with only t.me links, then with none."""
    previous = None
    for keeps in (is_linkable, _is_telegrams_own, lambda url: False):
        if (version := _keeping(keeps, name, screen)) != previous:
            yield (previous := version)


def _is_telegrams_own(url: str) -> bool:
    return url.startswith("https://t.me/")


def _keeping(keeps: Callable[[str], bool], name: str, screen: Screen) -> Screen:
    urls = [button.url for row in screen.buttons for button in row if button and button.url]
    dropped = [url for url in urls if not keeps(url)]
    buttons = [[b for b in row if b and b.url not in dropped] for row in screen.buttons]
    text = Markup(_ANCHOR.sub(lambda a: a[0] if keeps(html.unescape(a[1])) else a[2], screen.text))
    if not (dropped and name in _WRITTEN_OUT):
        return replace(screen, text=text, buttons=buttons)
    addresses = (Markup("<code>{}</code>").format(url) for url in dropped)
    text = blocks(text, lines(_("Copy this address into a browser:"), *addresses))
    # A secret message cannot be copied from.
    return replace(screen, text=text, buttons=buttons, secret=False)
