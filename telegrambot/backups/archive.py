"""The backup file: gzipped JSON lines. A header, each table's heading and rows, and an end mark."""

import gzip
import json
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import IO, Any

import msgspec
from django.core.management import CommandError
from django.utils.duration import duration_iso_string

FORMAT = 1
MAX_LINE_BYTES = 64 * 1024 * 1024


class Header(msgspec.Struct):
    sasin_backup: int
    created_at: str
    playground: bool
    secret_key: str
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


def write(file: IO[bytes], header: Header, entries: Iterable[Heading | Row]) -> None:
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
        packed.write(_line(header))
        lines = 0
        for entry in entries:
            packed.write(_line(entry))
            lines += 1
        packed.write(_line(_End(lines)))


def verify(file: IO[bytes]) -> Header:
    """Reads to the end, where gzip's checksum is."""
    for _entry in entries(file):
        pass
    return _header(next(_values(file)))


def entries(file: IO[bytes]) -> Iterator[Heading | Row]:
    values = _values(file)
    _header(next(values, None))
    width = None
    for lines, value in enumerate(values):
        if isinstance(value, list) and len(value) == width:
            yield value
            continue
        try:
            mark = msgspec.convert(value, Heading | _End)
        except msgspec.ValidationError:
            raise Damaged(f"line {lines + 2} makes no sense") from None
        if isinstance(mark, _End):
            if mark.lines != lines or any(True for _more in values):
                raise Damaged("lines were added or removed")
            return
        width = len(mark.fields)
        yield mark
    raise Damaged("its end is missing")


def _header(value: object) -> Header:
    if isinstance(value, dict) and value.get("sasin_backup", FORMAT) != FORMAT:
        raise CommandError("A newer Sasin made this backup. Upgrade, then restore it.")
    try:
        return msgspec.convert(value, Header)
    except msgspec.ValidationError:
        raise Damaged("it has no header") from None


def _values(file: IO[bytes]) -> Iterator[object]:
    file.seek(0)
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as packed:
            while line := packed.readline(MAX_LINE_BYTES):
                yield json.loads(line)
    except EOFError:
        raise Damaged("it is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise Damaged("it is not gzipped, or its bytes have changed") from None
    except (ValueError, RecursionError):
        raise Damaged("a line is unreadable") from None


def _line(entry: msgspec.Struct | Row) -> bytes:
    value = entry if isinstance(entry, list) else msgspec.to_builtins(entry)
    return json.dumps(value, separators=(",", ":"), default=_as_text).encode() + b"\n"


def _as_text(value: object) -> str:
    """In the form that the field's `to_python` reads back."""
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    return duration_iso_string(value) if isinstance(value, timedelta) else str(value)
