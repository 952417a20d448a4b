"""Evenings, with their standings and matches."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render

from adminpanel.forms.search import RoomFilter
from adminpanel.guard import PanelRequest, page
from adminpanel.paging import page_of
from gamecore.models import Evening, Room
from gamecore.queries import evenings, history, tournament_history
from gamecore.queries.leaders import Leaders


@page()
def evening_list(request: PanelRequest) -> HttpResponse:
    room, found = chosen_room(request), request.admin.evenings()
    listed = page_of(request, newest_first(found.filter(room=room) if room else found))
    context = {"room": room, "page": listed, "evenings": with_leaders(listed.rows)}
    return render(request, "panel/evenings.html", context)


@page()
def evening_page(request: PanelRequest, pk: int) -> HttpResponse:
    evening = get_object_or_404(request.admin.evenings().select_related("room"), pk=pk)
    context = {
        "evening": evening,
        "leaders": evenings.leaders_of_each([evening])[evening.pk],
        "tournaments": tournament_history.of_evening(evening),
        "page": page_of(request, history.for_listing(evenings.matches_of(evening))),
    }
    return render(request, "panel/evening.html", context)


def chosen_room(request: PanelRequest) -> Room | None:
    """The one that a list is narrowed to."""
    form = RoomFilter(request.GET)
    if not form.is_valid():
        raise Http404
    pk = form.cleaned_data["room"]
    return get_object_or_404(request.admin.rooms(), pk=pk) if pk else None


def newest_first(found: QuerySet[Evening]) -> QuerySet[Evening]:
    return found.select_related("room").order_by("-began_at", "-pk")


def with_leaders(found: Iterable[Evening]) -> list[tuple[Evening, Leaders]]:
    listed = list(found)
    leaders = evenings.leaders_of_each(listed)
    return [(evening, leaders[evening.pk]) for evening in listed]
