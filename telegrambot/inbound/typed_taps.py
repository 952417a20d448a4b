"""An anonymous admin presses a menu's button by replying with its words.

Their tap carries an account that Telegram may not list as an admin's. Their reply is sent as the
group, which only an admin can do.
"""

import re

from telegram import Message

from gamecore.refusal import Refusal

_WORD = re.compile(r"\w+")


def button_data(menu: Message, text: str) -> str | None:
    """The data of the button with this label, or else of the one whose label contains it."""
    wanted = _words(text)
    rows = menu.reply_markup.inline_keyboard if menu.reply_markup else ()
    labels = {
        button.callback_data: _words(button.text)
        for row in rows
        for button in row
        if isinstance(button.callback_data, str)
    }
    exact = [data for data, words in labels.items() if words == wanted]
    found = exact or [data for data, words in labels.items() if wanted in words]
    if not found or wanted.isspace():
        return None
    if len(found) > 1:
        raise Refusal("several_buttons")
    return found[0]


def _words(text: str) -> str:
    """With a space on either side of each, so that only whole words match."""
    return f" {' '.join(_WORD.findall(text.casefold()))} "
