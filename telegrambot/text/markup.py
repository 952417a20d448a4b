"""Building blocks of Telegram HTML."""

import html
import re

from markupsafe import Markup

# Both a little under Telegram's own 4,096 and 100, for the links and tags that it finds itself.
PAGE_LENGTH = 4000
PAGE_ENTITIES = 90

MESSAGE_LENGTH = 4096
CAPTION_LENGTH = 1024
ANSWER_LENGTH = 200

_TAG = re.compile(r"<[^>]*>")
_OPENING_TAG = re.compile(r"<[^/]")


def bold(text: object) -> Markup:
    return Markup("<b>{}</b>").format(text)


def italic(text: object) -> Markup:
    return Markup("<i>{}</i>").format(text)


def spoiler(text: object) -> Markup:
    return Markup("<tg-spoiler>{}</tg-spoiler>").format(text)


def quote(text: object, *, expandable: bool = False) -> Markup:
    opening = "<blockquote expandable>" if expandable else "<blockquote>"
    return Markup(opening + "{}</blockquote>").format(text)


def mention(label: str, telegram_id: int | None) -> Markup:
    """A name that notifies its owner. Only the first five in a message do."""
    if telegram_id is None:
        return bold(label)
    return Markup('<a href="tg://user?id={}">{}</a>').format(telegram_id, label)


def lines(*parts: str | None) -> Markup:
    """One a line, leaving out the empty ones."""
    return Markup("\n").join(part for part in parts if part)


def blocks(*parts: str | None) -> Markup:
    """Paragraphs, leaving out the empty ones."""
    return Markup("\n\n").join(part for part in parts if part)


def plain(text: str) -> str:
    """For buttons, toasts and terminals. A string that is not Markup is plain already."""
    return html.unescape(_TAG.sub("", text)) if isinstance(text, Markup) else text


def without_emoji(text: str) -> str:
    """Plain text less its leading emoji, for a web page that has icons of its own."""
    return re.sub(r"^\W+ ", "", text)


def pages(text: Markup) -> list[Markup]:
    """Split text that is too much for one message: between paragraphs, or else between lines."""
    return [text] if _fits(text) else [Markup(page) for page in _pack(text, ("\n\n", "\n"))]


def folded(text: Markup) -> Markup:
    """Collapsed to its first lines. A quote cannot span two messages, so each page gets its own."""
    return blocks(*(quote(page, expandable=True) for page in pages(text)))


def fits_a_caption(text: Markup) -> bool:
    return len(plain(text).encode("utf-16-le")) // 2 <= CAPTION_LENGTH


def fits_a_message(text: Markup) -> bool:
    return len(plain(text)) <= MESSAGE_LENGTH


def _fits(text: str) -> bool:
    entities = len(_OPENING_TAG.findall(text))
    return len(plain(Markup(text))) <= PAGE_LENGTH and entities <= PAGE_ENTITIES


def _pack(text: str, separators: tuple[str, ...]) -> list[str]:
    if _fits(text) or not separators:
        return [text]
    packed: list[str] = []
    for part in _split_outside_tags(text, separators[0]):
        if packed and _fits(joined := separators[0].join((packed[-1], part))):
            packed[-1] = joined
        else:
            packed += _pack(part, separators[1:])
    return packed


def _split_outside_tags(text: str, separator: str) -> list[str]:
    parts: list[str] = []
    depth = 0
    for piece in str(text).split(separator):
        if depth:
            parts[-1] += separator + piece
        else:
            parts.append(piece)
        depth += len(_OPENING_TAG.findall(piece)) - piece.count("</")
    return parts


def dotted(*parts: str | None) -> Markup:
    return Markup(" · ").join(part for part in parts if part)
