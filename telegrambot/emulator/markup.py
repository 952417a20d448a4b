"""Telegram's HTML dialect: markup in, plain text and entities out."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec.structs import replace

from . import links
from .errors import ApiError, bad_request
from .records import Entity

MAX_ENTITIES = 100

_TAGS = {
    "a": "text_link",
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "code": "code",
    "pre": "pre",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "blockquote": "blockquote",
    "tg-time": "date_time",
}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_REFERENCE = re.compile(r"&(?:#([0-9]{1,7})|#x([0-9a-fA-F]{1,6})|(lt|gt|amp|quot)(?![a-zA-Z]));?")
_TAG_NAME = re.compile(r"</?([^\s>]*)\s*")
_ATTRIBUTE = re.compile(r"""([^\s=>"']+)\s*(?:=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?\s*""")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
_USER_LINK = re.compile(r"tg://user\?id=([0-9]{1,18})")
_DETECTED = re.compile(
    r"(?P<url>https?://[^\s<>]*[^\s<>.,;:!?)])"
    r"|(?<![\w/<>])(?P<bot_command>/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?)(?![\w/<>])"
    r"|(?<!\w)(?P<mention>@[A-Za-z0-9_]{4,32})(?!\w)"
)
# Nothing is detected inside these.
_OPAQUE = {"code", "pre", "text_link", "text_mention", "date_time"}


class _Open(NamedTuple):
    name: str
    attributes: dict[str, str]
    offset: int


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def parse_html(source: str) -> tuple[str, list[Entity]]:
    pieces: list[str] = []
    entities: list[Entity] = []
    stack: list[_Open] = []
    position = offset = 0
    while True:
        start = source.find("<", position)
        piece = _unescape(source[position : start if start >= 0 else None])
        pieces.append(piece)
        offset += utf16_length(piece)
        if start < 0:
            break
        if source.startswith("</", start):
            position = _read_end_tag(source, start, stack)
            _close(stack.pop(), offset, entities)
        else:
            name, attributes, position = _read_start_tag(source, start)
            stack.append(_Open(name, attributes, offset))
    if stack:
        raise _refusal(f'Can\'t find end tag corresponding to start tag "{stack[-1].name}"')
    return "".join(pieces), entities


def finish(text: str, entities: Iterable[Entity] = ()) -> tuple[str, tuple[Entity, ...]]:
    """Trim the text, drop entities past the cap, and detect commands, mentions and links."""
    lead = len(text) - len(text.lstrip(" \n\r\t"))
    text = text.strip(" \n\r\t")
    size = utf16_length(text)
    kept = []
    for entity in entities:
        start, end = max(entity.offset - lead, 0), min(entity.offset + entity.length - lead, size)
        if end > start:
            kept.append(replace(entity, offset=start, length=end - start))
    kept = sorted(kept, key=_outermost_first)[:MAX_ENTITIES]
    if "/" in text or "@" in text:
        opaque = [(e.offset, e.offset + e.length) for e in kept if e.type in _OPAQUE]
        for match in _DETECTED.finditer(text):
            if match["url"] and not links.is_valid(match["url"]):
                continue
            start, length = utf16_length(text[: match.start()]), utf16_length(match[0])
            if not any(low < start + length and start < high for low, high in opaque):
                kept.append(Entity(str(match.lastgroup), start, length))
        kept.sort(key=_outermost_first)
    return text, tuple(kept)


def _outermost_first(entity: Entity) -> tuple[int, int, bool]:
    return entity.offset, -entity.length, not entity.type.endswith("blockquote")


def _unescape(text: str) -> str:
    return _REFERENCE.sub(_character, text) if "&" in text else text


def _character(match: re.Match[str]) -> str:
    if match[3]:
        return _NAMED[match[3]]
    code = int(match[1]) if match[1] else int(match[2], 16)
    if 0xD800 <= code <= 0xDFFF:
        raise _refusal(
            "Text contains invalid Unicode characters after decoding HTML entities, "
            "check for unmatched surrogate code units"
        )
    return chr(code) if 0 < code < 0x10FFFF else match[0]


def _tag_name(source: str, start: int) -> tuple[str, int]:
    match = _TAG_NAME.match(source, start)
    assert match
    return match[1].lower(), match.end()


def _read_start_tag(source: str, start: int) -> tuple[str, dict[str, str], int]:
    name, position = _tag_name(source, start)
    if position == len(source):
        raise _refusal(f"Unclosed start tag {_at(source, start)}")
    if name not in _TAGS:
        raise _refusal(f'Unsupported start tag "{name}" {_at(source, start)}')
    attributes = {}
    while not source.startswith(">", position):
        match = _ATTRIBUTE.match(source, position)
        if not match:
            raise _refusal(f"Unclosed start tag {_at(source, start)}")
        attributes[match[1].lower()] = _unescape(match[2] or match[3] or match[4] or "")
        position = match.end()
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _refusal(f'Tag "span" must have class "tg-spoiler" {_at(source, start)}')
    return name, attributes, position + 1


def _read_end_tag(source: str, start: int, stack: list[_Open]) -> int:
    if not stack:
        raise _refusal(f"Unexpected end tag {_at(source, start)}")
    name, position = _tag_name(source, start)
    if not source.startswith(">", position):
        raise _refusal(f"Unclosed end tag {_at(source, start)}")
    if name and name != stack[-1].name:
        raise _refusal(
            f"Unmatched end tag {_at(source, start)}, "
            f'expected "</{stack[-1].name}>", found "</{name}>"'
        )
    return position + 1


def _close(tag: _Open, end: int, entities: list[Entity]) -> None:
    kind, length = _TAGS[tag.name], end - tag.offset
    extra: dict[str, Any] = {}
    if tag.name == "a":
        href = tag.attributes.get("href", "")
        if user := _USER_LINK.fullmatch(href):
            kind, extra = "text_mention", {"user_id": int(user[1])}
        elif links.is_valid(href):
            extra = {"url": href}
        else:
            return  # Telegram keeps the text of a bad link
    elif tag.name == "blockquote" and "expandable" in tag.attributes:
        kind = "expandable_blockquote"
    elif tag.name == "tg-time":
        unix, style = tag.attributes.get("unix", ""), tag.attributes.get("format", "")
        if not _TIME_FORMAT.fullmatch(style):
            raise _refusal("Invalid date format used")
        if not re.fullmatch(r"[1-9][0-9]{0,9}", unix):
            return
        extra = {"unix_time": int(unix), "date_time_format": style}
    elif tag.name == "code" and tag.attributes.get("class", "").startswith("language-"):
        extra = {"language": tag.attributes["class"].removeprefix("language-")}
    elif tag.name == "pre" and entities:
        inner = entities[-1]
        if inner.language and (inner.offset, inner.length) == (tag.offset, length):
            extra = {"language": entities.pop().language}
    entities.append(Entity(kind, tag.offset, length, **extra))


def _at(source: str, index: int) -> str:
    return f"at byte offset {len(source[:index].encode())}"


def _refusal(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")
