"""Matches as a CSV or JSON Lines download, read and sent a batch at a time."""

import codecs
import csv
import io
import json
import unicodedata
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from datetime import datetime

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.db.models import QuerySet
from django.http import HttpRequest, StreamingHttpResponse
from django.utils import timezone, translation
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from adminpanel import words
from gamecore.models import Match
from gamecore.queries import history, holders
from gamecore.queries.exports import records_of

BATCH = 200


def as_csv(request: HttpRequest, matches: QuerySet[Match]) -> StreamingHttpResponse:
    zone = timezone.get_current_timezone_name()
    heading = [
        *(_("Code"), _("Game"), _("Room"), _("Status"), _("Ending"), _("Voided")),
        *(f"{moment} ({zone})" for moment in (_("Began"), _("Ended"))),
        *(_("Length"), _("Seats"), _("Players"), _("Winners"), _("Walk-outs")),
    ]
    # Without the byte order mark, Excel reads the file in the computer's own code page.
    start = codecs.BOM_UTF8 + _csv([heading])
    chunks = _chunks(matches, start, lambda batch: _csv(map(_row, history.for_listing(batch))))
    return _download(request, chunks, "matches.csv", "text/csv; charset=utf-8")


def as_records(request: HttpRequest, matches: QuerySet[Match]) -> StreamingHttpResponse:
    def lines(batch: QuerySet[Match]) -> bytes:
        found = (json.dumps(record, ensure_ascii=False) + "\n" for record in records_of(batch))
        return "".join(found).encode()

    chunks = _chunks(with_records(matches), b"", lines)
    return _download(request, chunks, "matches.jsonl", "application/jsonl; charset=utf-8")


def with_records(matches: QuerySet[Match]) -> QuerySet[Match]:
    return matches.filter(status=Match.Status.ENDED)


def _row(match: Match) -> list[object]:
    seats = match.seats.all()
    return [
        match.code,
        words.game(match.game),
        words.room(match.room),
        words.STATUSES[match.status],
        words.ending(match.ending, match.game),
        _("Yes") if match.voided else "",
        _moment(match.began_at),
        _moment(match.ended_at),
        match.length or "",
        len(seats),
        ", ".join(holders.joined(one.label for one in holders.of_seat(seat)) for seat in seats),
        ", ".join(seat.label for seat in seats if seat.won),
        ""
        if match.live
        else ", ".join(one.label for one in holders.of_match(match) if one.walked_out),
    ]


def _moment(when: datetime | None) -> str:
    return f"{timezone.localtime(when):%Y-%m-%d %H:%M:%S}" if when else ""


def _csv(rows: Iterable[list[object] | list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_escape_formula, row) for row in rows)
    return text.getvalue().encode()


def _escape_formula(cell: object) -> str:
    """A spreadsheet runs a cell that starts like a formula, in full-width letters too."""
    text = str(cell)
    start = unicodedata.normalize("NFKC", text).lstrip()[:1]
    return f"'{text}" if start in ("=", "+", "-", "@") else text


def _chunks(
    matches: QuerySet[Match], start: bytes, encode: Callable[[QuerySet[Match]], bytes]
) -> Iterator[bytes]:
    """No cursor stays open between batches, so a slow download holds nothing up."""
    language, zone = translation.get_language(), timezone.get_current_timezone()
    ids, order = list(matches.values_list("pk", flat=True)), matches.query.order_by

    def read() -> Iterator[bytes]:
        yield start
        for offset in range(0, len(ids), BATCH):
            batch = history.find(
                Match.objects.filter(pk__in=ids[offset : offset + BATCH]), history.Criteria()
            )
            with translation.override(language), timezone.override(zone):
                chunk = encode(batch.order_by(*order))
            yield chunk

    return read()


def _download(
    request: HttpRequest, chunks: Iterator[bytes], name: str, content_type: str
) -> StreamingHttpResponse:
    # Under ASGI, Django would read a plain iterator to its end before sending any of it.
    content = _as_async(chunks) if isinstance(request, ASGIRequest) else chunks
    disposition = content_disposition_header(True, f"sasin-{name}") or ""
    return StreamingHttpResponse(
        content, content_type=content_type, headers={"Content-Disposition": disposition}
    )


async def _as_async(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while (chunk := await sync_to_async(lambda: next(chunks, None))()) is not None:
        yield chunk
