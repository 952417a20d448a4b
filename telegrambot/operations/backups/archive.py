"""The backup file: gzipped JSON lines. A header, each table's heading and rows, and an end mark."""

import gzip
import json
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import islice
from typing import IO, Annotated, Any

import msgspec
from django.core.management import CommandError
from django.utils.duration import duration_iso_string

FORMAT = 1
# The longest row is a failed update, whose 1 MiB can grow sixfold when it is escaped.
MAX_LINE_BYTES = 8 * 2**20
# Each takes some 100 bytes of memory once it is parsed.
MAX_BRACKETS = 1_000_000
# At the level that `write` uses, gzip packs nothing tighter than 230 to 1.
MAX_GROWTH = 300
# Every row has a key of its own, which costs about two packed bytes.
MAX_LINES_A_BYTE = 2
BATCH_BYTES = 128 * 1024


class Header(msgspec.Struct):
    sasin_backup: Annotated[int, msgspec.Meta(ge=1)]
    created_at: Annotated[str, msgspec.Meta(pattern=r"\A[0-9T:+-]{25}\Z")]
    playground: bool
    secret_key: Annotated[str, msgspec.Meta(pattern=r"\A[^\ud800-\udfff]+\Z")]
    # Every applied migration, as (app, name). The rows fit the schema that these give.
    migrations: list[tuple[str, str]]


class Heading(msgspec.Struct, tag=True):
    model: str
    fields: list[str]


class _End(msgspec.Struct, tag=True):
    lines: int


Row = list[Any]


class Damaged(CommandError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"This is not a whole Sasin backup ({cause}). Nothing was changed.")
        self.cause = cause


def quoted(name: str) -> str:
    """A name from the file, fit for one line of a terminal."""
    return ascii(name[:80])


def write(file: IO[bytes], header: Header, entries: Iterable[Heading | Row]) -> None:
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
        packed.write(_line(header))
        lines = 0
        for entry in entries:
            packed.write(_line(entry))
            lines += 1
        packed.write(_line(_End(lines)))


def header_of(file: IO[bytes]) -> Header:
    value, _size = next(_values(file), (None, 0))
    if not isinstance(value, dict) or "sasin_backup" not in value:
        raise Damaged("it has no header")
    if isinstance(version := value["sasin_backup"], int) and version > FORMAT:
        check_bytes(file)
        raise CommandError("A newer Sasin made this backup. Upgrade, then restore it.")
    try:
        return msgspec.convert(value, Header)
    except ValueError as error:
        raise Damaged(f"its header is wrong: {error}") from None


def check_bytes(file: IO[bytes]) -> None:
    """Call it before blaming a newer Sasin: damage can give a header that looks newer."""
    for _line_read in _values(file):  # gzip's checksum is at the end.
        pass


def entries(file: IO[bytes]) -> Iterator[Heading | list[Row]]:
    """Each heading, then its rows in batches. It reads to the end, where gzip's checksum is."""
    values = islice(_values(file), 1, None)
    width, batch, batch_bytes = None, list[Row](), 0
    for lines, (value, size) in enumerate(values):
        if isinstance(value, list) and len(value) == width:
            batch.append(value)
            if (batch_bytes := batch_bytes + size) >= BATCH_BYTES:
                yield batch
                batch, batch_bytes = [], 0
            continue
        try:
            mark = msgspec.convert(value, Heading | _End)
        except ValueError:
            raise Damaged(f"line {lines + 2} makes no sense") from None
        if batch:
            yield batch
            batch, batch_bytes = [], 0
        if isinstance(mark, _End):
            if mark.lines != lines or any(True for _more in values):
                raise Damaged("lines were added or removed")
            return
        width = len(mark.fields)
        yield mark
    raise Damaged("its end is missing")


def _values(file: IO[bytes]) -> Iterator[tuple[object, int]]:
    """Each line's value and length."""
    file.seek(0)
    number = unpacked = 0
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as packed:
            while line := packed.readline(MAX_LINE_BYTES + 1):
                number, unpacked, read = number + 1, unpacked + len(line), file.tell()
                if len(line) > MAX_LINE_BYTES:
                    raise Damaged(f"line {number} is over {MAX_LINE_BYTES // 2**20} MiB")
                most_bytes = MAX_LINE_BYTES + read * MAX_GROWTH
                if unpacked > most_bytes or number > read * MAX_LINES_A_BYTE:
                    raise Damaged("it unpacks to far more than a backup of its size can")
                if line.count(b"[") + line.count(b"{") > MAX_BRACKETS:
                    raise Damaged(f"line {number} has over {MAX_BRACKETS:,} lists and objects")
                yield json.loads(line), len(line)
    except EOFError:
        raise Damaged("it is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise Damaged("it is not gzipped, or its bytes have changed") from None
    except RecursionError:
        raise Damaged(f"line {number} is nested too deeply") from None
    except ValueError:
        raise Damaged(f"line {number} is not readable JSON") from None


def _line(entry: msgspec.Struct | Row) -> bytes:
    value = entry if isinstance(entry, list) else msgspec.to_builtins(entry)
    return json.dumps(value, separators=(",", ":"), default=_as_text).encode() + b"\n"


def _as_text(value: object) -> str:
    """In the form that the field's `to_python` reads back."""
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    return duration_iso_string(value) if isinstance(value, timedelta) else str(value)
