"""Reads the JSON that Telegram sends."""

import json
import re
from typing import Any

MAX_DEPTH = 64

_TOKEN = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[\[\]{}]|[^"\[\]{}]+', re.S)


def is_id(value: object) -> bool:
    """Whether both databases can store it as an id."""
    return type(value) is int and abs(value) < 2**63


def read_json(body: bytes) -> Any:
    """Raises ValueError if it is not JSON. One absurd value does not cost the rest of a batch."""
    try:
        return _loads(body)
    except RecursionError:
        return _loads(_cut_deep_values(body))


def _loads(body: bytes) -> Any:
    return json.loads(body.decode(errors="replace"), parse_int=_integer)


def _integer(digits: str) -> int | None:
    return int(digits) if len(digits) < 100 else None  # Python refuses a very long one.


def _cut_deep_values(body: bytes) -> bytes:
    kept, depth = [], 0
    for token in _TOKEN.findall(body):
        depth += token in (b"[", b"{")
        if depth <= MAX_DEPTH:
            kept.append(token)
        elif depth == MAX_DEPTH + 1 and token in (b"]", b"}"):
            kept.append(b"null")
        depth -= token in (b"]", b"}")
    return b"".join(kept)
