"""Sets an update aside for the operator. Nothing that an update holds can make this fail."""

import json
import logging
import math
import re
import traceback
import zlib
from typing import Any

from gamecore.db.transaction import writing
from gamecore.site.logs import redact
from telegrambot.client.wire import is_id
from telegrambot.models import FailedUpdate, ReceivedUpdate

logger = logging.getLogger(__name__)

MAX_STORED_DEPTH = 32

_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")


def id_of(payload: object) -> int:
    """The update's id. One without a usable id gets a negative one, so that a repeat is known."""
    given: Any = payload.get("update_id") if isinstance(payload, dict) else None
    if is_id(given) and given >= 0:
        return int(given)
    return -1 - zlib.crc32(json.dumps(_stored(payload), sort_keys=True).encode())


def set_aside(payload: object, error: Exception) -> None:
    update_id, error_type = id_of(payload), type(error).__name__[:100]
    with writing():
        _claim, new = ReceivedUpdate.objects.get_or_create(update_id=update_id)
        if not new:
            return
        FailedUpdate.objects.create(
            update_id=update_id,
            sender_id=_sender_of(payload),
            payload=_stored(payload),
            error_type=error_type,
            traceback=_storable(redact("".join(traceback.format_exception(error)))),
        )
    # The traceback stays out of the log, because it can show what a player tried to do.
    logger.error("Update %s failed (%s) and is set aside", update_id, error_type)


def _sender_of(payload: object) -> int | None:
    for event in payload.values() if isinstance(payload, dict) else ():
        match event:
            case {"from": {"id": sender_id}} if is_id(sender_id):
                return int(sender_id)
    return None


def _stored(payload: object) -> Any:
    return _storable(payload if isinstance(payload, dict) else {"update": payload})


def _storable(value: object, depth: int = 0) -> Any:
    """PostgreSQL takes no NUL, no half of a surrogate pair and no NaN."""
    if isinstance(value, str):
        return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value)
    if depth > MAX_STORED_DEPTH or (isinstance(value, float) and not math.isfinite(value)):
        return None
    if isinstance(value, dict):
        return {_storable(key): _storable(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_storable(item, depth + 1) for item in value]
    return value if isinstance(value, int | float) else None
