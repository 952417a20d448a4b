"""Match records: a whole match as JSON, written, read and replayed without a database."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from gamecore.rules import GAMES, rules_for
from gamecore.rules.base import AnyRules, IllegalMove, Move

FORMAT = 1
MAX_FILE_BYTES = 256 * 2**20
MAX_MOVES = 50_000
MAX_REASON_LENGTH = 300

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
# Files that were joined end to end have a byte-order mark at each seam.
_GAP = re.compile(r"[\s\ufeff]*")
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Origin:
    """Where a record came from, as far as that is known."""

    file: str | None = None
    line: int | None = None


class RecordError(Exception):
    """A record that cannot be read or replayed. Its text is one line, fit for a terminal."""

    def __init__(self, reason: str, origin: Origin, move: int | None = None) -> None:
        if len(reason) > MAX_REASON_LENGTH:
            reason = reason[:MAX_REASON_LENGTH] + "..."
        self.reason, self.file, self.line, self.move = reason, origin.file, origin.line, move
        parts = (self.file, self.line and f"line {self.line}", move and f"move {move}", reason)
        text = ": ".join(part for part in parts if part)
        super().__init__("".join(c if c.isprintable() else ascii(c)[1:-1] for c in text))


class Record(dict[str, Any]):
    """A record that remembers where it was read, for the sake of error messages."""

    def __init__(self, content: Mapping[str, Any], origin: Origin) -> None:
        super().__init__(content)
        self.origin = origin


@dataclass(frozen=True)
class Replay:
    rules: AnyRules
    state: Any
    names: tuple[str, ...]
    report: dict[str, Any]


class _Seat(msgspec.Struct):
    name: str


class _Shape(msgspec.Struct):
    game: str
    seats: list[_Seat]
    moves: list[Any]
    options: dict[str, Any] = {}


def make_record(
    game: str, options: Mapping[str, Any], names: Iterable[str], moves: Iterable[Move]
) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": game,
        "options": dict(options),
        "seats": [{"name": name} for name in names],
        "moves": list(moves),
    }


def read_records(path: str | Path) -> Iterator[Record]:
    """Each record of a file, in order. Iterating raises RecordError at the first unreadable one."""
    file = str(path)
    text = _read_text(file)
    decoder = json.JSONDecoder()
    line, counted, end = 1, 0, 0
    while (start := _skip_gap(text, end)) < len(text):
        line += text.count("\n", counted, start)
        counted = start
        origin = Origin(file, line)
        try:
            content, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            reason = f"not valid JSON: {error.msg} (line {error.lineno}, column {error.colno})"
            raise RecordError(reason, origin) from None
        except RecursionError:
            raise RecordError("the JSON is nested too deeply", origin) from None
        except ValueError:
            raise RecordError("a number has too many digits", origin) from None
        if not isinstance(content, dict):
            raise RecordError("a record must be a JSON object", origin)
        yield Record(content, origin)
    if end == 0:
        raise RecordError("the file holds no record", Origin(file))


def replay(record: Mapping[str, Any]) -> Replay:
    """Plays a record's moves through the rules. Raises RecordError if any part is wrong."""
    origin = record.origin if isinstance(record, Record) else Origin()
    shape = _check_shape(record, origin)
    rules = rules_for(shape.game)
    try:
        state = rules.start(len(shape.seats), shape.options)
    except IllegalMove as error:
        raise RecordError(str(error), origin) from None
    for number, move in enumerate(shape.moves, 1):
        if not isinstance(move, dict):
            raise RecordError("a move must be a JSON object", origin, number)
        try:
            state, _ = rules.apply(state, move)
        except IllegalMove as error:
            raise RecordError(str(error), origin, number) from None
    # JSON can spell half of a surrogate pair, which nothing could print.
    names = tuple(_SURROGATE.sub("\ufffd", seat.name) for seat in shape.seats)
    return Replay(rules, state, names, rules.report(state))


def _skip_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _read_text(file: str) -> str:
    origin = Origin(file)
    try:
        with Path(file).open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise RecordError(f"cannot be read: {reason}", origin) from None
    if len(data) > MAX_FILE_BYTES:
        raise RecordError(f"the file is larger than {MAX_FILE_BYTES // 2**20} MiB", origin)
    encoding = next((name for marks, name in _ENCODINGS if data.startswith(marks)), "utf-8")
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise RecordError(f"not {encoding.upper()} text", Origin(file, line)) from None


def _check_shape(record: object, origin: Origin) -> _Shape:
    if not isinstance(record, Mapping):
        raise RecordError("a record must be a JSON object", origin)
    if type(record.get("format")) is not int or record["format"] != FORMAT:
        raise RecordError(f'this release reads records with "format": {FORMAT}', origin)
    try:
        shape = msgspec.convert(record, _Shape)
    except (msgspec.ValidationError, ValueError) as error:
        raise RecordError(f"not a match record: {error}", origin) from None
    if shape.game not in GAMES:
        raise RecordError(f"the game must be {' or '.join(GAMES)}, not {shape.game!r}", origin)
    if len(shape.moves) > MAX_MOVES:
        raise RecordError(f"a record may have at most {MAX_MOVES:,} moves", origin)
    return shape
