"""The list of matches, and its downloads."""

from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, render

from adminpanel import audit, exports
from adminpanel.forms.search import MatchFilter
from adminpanel.guard import PanelRequest, page
from adminpanel.paging import page_of
from gamecore.models import Match
from gamecore.queries import history

FORMATS = {"csv": exports.as_csv, "jsonl": exports.as_records}


@page()
def matches(request: PanelRequest) -> HttpResponse:
    form = MatchFilter(request.GET)
    if not form.is_valid():
        return _invalid_filter(request, form)
    context = _scope(request, form) | {
        "form": form,
        "page": page_of(request, history.for_listing(_filtered_matches(request, form))),
    }
    return render(request, "panel/matches.html", context)


@page()
def export(request: PanelRequest, kind: str) -> HttpResponseBase:
    form = MatchFilter(request.GET)
    if kind not in FORMATS:
        raise Http404
    if not form.is_valid():
        return _invalid_filter(request, form)
    audit.record(request.admin, audit.Action.EXPORT, **_scope(request, form))
    return FORMATS[kind](request, _filtered_matches(request, form))


def _filtered_matches(request: PanelRequest, form: MatchFilter) -> QuerySet[Match]:
    return history.find(request.admin.matches(), form.criteria())


def _scope(request: PanelRequest, form: MatchFilter) -> dict[str, Any]:
    """The one room or player that the list is narrowed to."""
    known: dict[str, QuerySet[Any]] = {
        "room": request.admin.rooms(),
        "player": request.admin.players(),
    }
    return {
        name: get_object_or_404(rows, pk=form.cleaned_data[name])
        for name, rows in known.items()
        if form.cleaned_data[name]
    }


def _invalid_filter(request: PanelRequest, form: MatchFilter) -> HttpResponse:
    return render(request, "panel/matches.html", {"form": form}, status=400)
