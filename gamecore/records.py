"""Match records: a whole match as JSON, written, read and replayed without a database."""

import codecs
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path
from typing import Any

import msgspec

from gamecore.games import GAMES, rules_for
from gamecore.rules.base import AnyRules, IllegalMove, Move

FORMAT = 1
MAX_FILE_BYTES = 4096 * 2**20
# Parsed JSON can take 50 times the memory of its text.
MAX_RECORD_CHARACTERS = 8_000_000
MAX_MOVES = 50_000
MAX_REASON_LENGTH = 300
MAX_FORMER_NAMES = 20

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CHUNK_BYTES = 2**20
_TOO_LONG = f"a record may have at most {MAX_RECORD_CHARACTERS:,} characters"
# Files that were joined end to end have a byte-order mark at each seam.
_NO_GAP = re.compile(r"[^\s\ufeff]")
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
    names_before: tuple[tuple[str, ...], ...] = ()
    """For each seat, who had it before the one in `names`."""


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
    try:
        with Path(file).open("rb") as stream:
            reader = _Reader(stream, file)
            if not reader.find_record():
                raise RecordError("the file holds no record", Origin(file))
            yield reader.take_record()
            while reader.find_record():
                yield reader.take_record()
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise RecordError(f"cannot be read: {reason}", Origin(file)) from None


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
    before = tuple(_names_before(seat) for seat in record["seats"])
    return Replay(rules, state, names, rules.report(state), before)


def _names_before(seat: Any) -> tuple[str, ...]:
    """Format 1 always allowed other keys, so one that is not as Sasin writes it is skipped."""
    try:
        formers = msgspec.convert(seat.get("before", []), list[_Seat])
    except (msgspec.ValidationError, ValueError):
        return ()
    return tuple(_SURROGATE.sub("\ufffd", former.name) for former in formers[:MAX_FORMER_NAMES])


class _Reader:
    """Keeps little more than the longest record's text in memory, whatever the file's size."""

    def __init__(self, stream: BufferedReader, file: str) -> None:
        self._stream, self._file = stream, file
        self._text, self._at, self._bytes, self._ended = "", 0, 0, False
        # Of the position `_at`.
        self._line, self._column = 1, 1
        start = stream.peek()
        self._encoding = next((name for mark, name in _MARKS if start.startswith(mark)), "utf-8")
        self._decoder = codecs.getincrementaldecoder(self._encoding)()

    def find_record(self) -> bool:
        self._read_ahead()
        found = _NO_GAP.search(self._text, self._at)
        if not found and not self._ended:
            raise self._error(f"over {MAX_RECORD_CHARACTERS:,} blanks stand in a row")
        self._move_to(found.start() if found else len(self._text))
        return found is not None

    def take_record(self) -> Record:
        self._read_ahead()
        if self._text.startswith("[", self._at):
            raise self._error("a record must be a JSON object, not a list")
        try:
            content, end = json.JSONDecoder().raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            raise self._bad_json(error) from None
        except RecursionError:
            raise self._error("the JSON is nested too deeply") from None
        except ValueError:
            raise self._error("a number has too many digits") from None
        if end - self._at > MAX_RECORD_CHARACTERS:
            raise self._error(_TOO_LONG)
        if not isinstance(content, dict):
            raise self._error("a record must be a JSON object")
        record = Record(content, Origin(self._file, self._line))
        self._move_to(end)
        return record

    def _read_ahead(self) -> None:
        # With a margin, so that a token which the end of the text cuts lies past the limit.
        while not self._ended and len(self._text) - self._at < MAX_RECORD_CHARACTERS + 100:
            data = self._stream.read(_CHUNK_BYTES)
            self._bytes, self._ended = self._bytes + len(data), not data
            if max(self._bytes, os.fstat(self._stream.fileno()).st_size) > MAX_FILE_BYTES:
                reason = f"the file is larger than {MAX_FILE_BYTES // 2**20:,} MiB"
                raise RecordError(reason, Origin(self._file))
            self._text, self._at = self._text[self._at :], 0
            try:
                self._text += self._decoder.decode(data, self._ended)
            except UnicodeDecodeError as error:
                self._text += error.object[: error.start].decode(self._encoding)
                self._move_to(len(self._text))
                raise self._error(f"not {self._encoding.upper()} text") from None

    def _move_to(self, position: int) -> None:
        if breaks := self._text.count("\n", self._at, position):
            self._line += breaks
            self._column = position - self._text.rindex("\n", self._at, position)
        else:
            self._column += position - self._at
        self._at = position

    def _bad_json(self, error: json.JSONDecodeError) -> RecordError:
        endless_string = error.msg.startswith("Unterminated") and not self._ended
        if endless_string or error.pos - self._at > MAX_RECORD_CHARACTERS:
            return self._error(_TOO_LONG)
        origin = Origin(self._file, self._line)
        self._move_to(error.pos)
        place = f"line {self._line}, column {self._column}"
        return RecordError(f"not valid JSON: {error.msg} ({place})", origin)

    def _error(self, reason: str) -> RecordError:
        return RecordError(reason, Origin(self._file, self._line))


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
