"""Renders the live table's templates, and spares those whose context has not changed."""

import hashlib
import io
import pickle
import threading
from collections import OrderedDict
from typing import Any

from django.template import Context, Engine
from django.utils.safestring import SafeString

from telegrambot.text import current_language

# Room for the parts of some thousands of pages. With too little, each is gone before its next use.
MAX_KEPT_BYTES = 32_000_000
# Of an entry, for its key and its place in the order.
_OVERHEAD_BYTES = 250
# No stored text holds it.
_MARK = "\0"


class _Renderings:
    """The latest ones, as UTF-8, since one emoji makes a string take four bytes a character."""

    def __init__(self) -> None:
        self._by_key: OrderedDict[bytes, bytes] = OrderedDict()
        self._bytes = 0
        self._lock = threading.Lock()

    def get(self, key: bytes) -> bytes | None:
        with self._lock:
            if key in self._by_key:
                self._by_key.move_to_end(key)
            return self._by_key.get(key)

    def keep(self, key: bytes, html: bytes) -> None:
        with self._lock:
            if key not in self._by_key:
                self._by_key[key] = html
                self._bytes += len(html) + _OVERHEAD_BYTES
            while self._bytes > MAX_KEPT_BYTES:
                self._bytes -= len(self._by_key.popitem(last=False)[1]) + _OVERHEAD_BYTES


_kept = _Renderings()


def render(template: str, /, **context: Any) -> SafeString:
    return Engine.get_default().get_template(template).render(Context(context, use_l10n=False))


def render_or_reuse(template: str, /, **context: Any) -> SafeString:
    """For a context of plain data. A move changes little, and rendering is most of its cost.

    A value that was itself rendered is put in afterwards, so a change in it costs nothing here.
    The template may only print such a value, or test whether it is empty.
    """
    parts = {name: each for name, each in context.items() if isinstance(each, SafeString) and each}
    context |= {name: SafeString(f"{_MARK}{name}{_MARK}") for name in parts}
    key = _digest((template, current_language(), context))
    if (html := _kept.get(key)) is None:
        html = render(template, **context).encode()
        _kept.keep(key, html)
    pieces = html.decode().split(_MARK)
    pieces[1::2] = [parts[name] for name in pieces[1::2]]
    return SafeString("".join(pieces))


def _digest(value: object) -> bytes:
    pickled = io.BytesIO()
    pickler = pickle.Pickler(pickled)
    # Or the bytes would depend on which of the equal values are one object. It is quicker, too.
    pickler.fast = True
    pickler.dump(value)
    return hashlib.sha256(pickled.getbuffer()).digest()
