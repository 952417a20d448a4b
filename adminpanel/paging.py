"""Pages of a long list, found without counting it."""

import re
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.db.models import QuerySet
from django.http import Http404, HttpRequest

PAGE_SIZE = 25
Row = TypeVar("Row")


@dataclass(frozen=True)
class Page(Generic[Row]):
    rows: list[Row]
    number: int
    has_next: bool


def page_of(request: HttpRequest, rows: QuerySet[Any, Row] | list[Row]) -> Page[Row]:
    asked = request.GET.get("page") or "1"
    if not re.fullmatch(r"[1-9][0-9]{0,4}", asked):
        raise Http404
    start = (int(asked) - 1) * PAGE_SIZE
    found = list(rows[start : start + PAGE_SIZE + 1])
    if start and not found:
        raise Http404
    return Page(found[:PAGE_SIZE], int(asked), len(found) > PAGE_SIZE)
