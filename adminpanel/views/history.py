"""The list of matches, and its downloads."""

from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import Http404, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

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
    scope, found = _scope(request, form), _filtered_matches(request, form)
    if not (exports.with_records(found) if kind == "jsonl" else found).exists():
        only_ended = _(
            "Only a match that was played to its end has a record, and none of these was."
        )
        why = only_ended if found.exists() else _("No match fits these filters.")
        messages.error(request, f"{_('There is nothing to export.')} {why}")
        return redirect(f"{reverse('panel:matches')}?{request.GET.urlencode()}")
    details = {"format": kind, "filter": form.as_logged()}
    audit.record(request.admin, audit.Action.EXPORT, details=details, **scope)
    return FORMATS[kind](request, found)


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
