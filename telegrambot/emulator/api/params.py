"""A call's parameters, from any of the body types that Telegram takes."""

import binascii
import json
import re
from typing import Any
from urllib.parse import unquote_to_bytes

from python_multipart.exceptions import FormParserError
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import Request

from ..errors import ApiError, bad_request
from ..records import Json

MAX_BODY_BYTES = 50 * 1024 * 1024

_NUMBERS = {
    "chat_id",
    "limit",
    "max_connections",
    "message_id",
    "message_thread_id",
    "offset",
    "reply_to_message_id",
    "timeout",
    "user_id",
}
_FLAGS = {
    "allow_sending_without_reply",
    "disable_notification",
    "drop_pending_updates",
    "has_spoiler",
    "protect_content",
    "show_alert",
}
_OBJECTS = {
    "allowed_updates": list,
    "commands": list,
    "link_preview_options": dict,
    "reply_markup": dict,
    "reply_parameters": dict,
    "scope": dict,
}
_INTEGER = re.compile(r"-?[0-9]{1,18}")
_IRREGULAR = re.compile(rb"=|%(?![0-9A-Fa-f]{2})")


async def read_params(request: Request) -> Json:
    length = request.headers.get("content-length", "")
    if length.isdecimal() and int(length) > MAX_BODY_BYTES:
        raise ApiError(413, "Request Entity Too Large")
    content_type = request.headers.get("content-type", "")
    if content_type.startswith("multipart/form-data"):
        fields = await _read_multipart(request)
    else:
        fields = decode_body(content_type, await request.body())
    return normalise(decode_body("", request.scope["query_string"]) | fields)


def decode_body(content_type: str, body: bytes) -> Json:
    if not body:
        return {}
    try:
        if not content_type.startswith("application/json"):
            pairs = (pair.partition(b"=") for pair in body.split(b"&") if pair)
            return {_unquote(name): _unquote(value) for name, _, value in pairs}
        fields = json.loads(body)
    except UnicodeError:
        raise bad_request("strings must be encoded in UTF-8") from None
    except ValueError:
        fields = None
    if not isinstance(fields, dict):
        raise bad_request("can't parse JSON object")
    return fields


def normalise(fields: Json) -> Json:
    """Give each parameter its type, whichever way it was encoded."""
    return {name: _typed(name, value) for name, value in fields.items() if value is not None}


def _unquote(value: bytes) -> str:
    value = value.replace(b"+", b" ")
    if _IRREGULAR.search(value):
        return unquote_to_bytes(value).decode()
    # Quoted-printable is the same code with "=" for "%", and its decoder is in C. That matters
    # for Korean, where nearly every byte is escaped.
    return binascii.a2b_qp(value.replace(b"%", b"=")).decode()


async def _read_multipart(request: Request) -> Json:
    try:
        form = await MultiPartParser(request.headers, request.stream()).parse()
    except (MultiPartException, FormParserError):
        raise bad_request("can't parse multipart body") from None
    fields = {name: v if isinstance(v, str) else await v.read() for name, v in form.items()}
    await form.close()
    return fields


def _typed(name: str, value: Any) -> Any:
    if name in _NUMBERS:
        return int(value) if _INTEGER.fullmatch(str(value)) else 0
    if name in _FLAGS:
        return str(value).lower() in ("true", "yes", "1")
    if name in _OBJECTS:
        try:
            value = json.loads(value) if isinstance(value, str) else value
        except ValueError:
            value = None
        if not isinstance(value, _OBJECTS[name]):
            what = "reply keyboard markup" if name == "reply_markup" else name.replace("_", " ")
            raise bad_request(f"can't parse {what} JSON object")
        return value
    if isinstance(value, bytes) and name != "text" and name != "caption":
        return value
    try:
        return str(value).encode().decode()
    except UnicodeError:
        raise bad_request("strings must be encoded in UTF-8") from None
