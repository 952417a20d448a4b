"""Renders the live table's templates, and spares those whose context has not changed."""

import hashlib
import pickle
import threading
from collections import OrderedDict
from typing import Any

from django.template import Context, Engine
from django.utils.safestring import SafeString

from telegrambot.text import current_language

MAX_KEPT = 3000
# No stored text holds it.
_MARK = "\0"

_kept: OrderedDict[bytes, bytes] = OrderedDict()
_lock = threading.Lock()


def render(template: str, /, **context: Any) -> SafeString:
    return Engine.get_default().get_template(template).render(Context(context, use_l10n=False))


def render_or_reuse(template: str, /, **context: Any) -> SafeString:
    """For a context of plain data. A move changes little, and rendering is most of its cost.

    A value that was itself rendered is put in afterwards, so a change in it costs nothing here.
    The template may only print such a value, or test whether it is empty.
    """
    parts = {name: each for name, each in context.items() if isinstance(each, SafeString) and each}
    context |= {name: SafeString(f"{_MARK}{name}{_MARK}") for name in parts}
    key = hashlib.blake2b(pickle.dumps((template, current_language(), context))).digest()
    with _lock:
        # As UTF-8, since one emoji makes a string take four bytes for every character.
        _kept[key] = html = _kept.pop(key, None) or render(template, **context).encode()
        if len(_kept) > MAX_KEPT:
            _kept.popitem(last=False)
    pieces = html.decode().split(_MARK)
    pieces[1::2] = [parts[name] for name in pieces[1::2]]
    return SafeString("".join(pieces))
