"""Tournaments, with their entrants and tables. A running table shows no more than in any list."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render

from adminpanel.guard import PanelRequest, page
from adminpanel.paging import page_of
from adminpanel.views.evenings import chosen_room
from gamecore.models import FINAL_TABLE, Evening
from gamecore.queries import history, tournament_history, tournaments


@page()
def tournament_list(request: PanelRequest) -> HttpResponse:
    room, found = chosen_room(request), request.admin.tournaments()
    found = found.filter(room=room) if room else found
    listed = page_of(request, tournament_history.for_listing(found))
    context = {"room": room, "page": listed, "tournaments": listed.rows}
    return render(request, "panel/tournaments.html", context)


@page()
def tournament_page(request: PanelRequest, pk: int) -> HttpResponse:
    found = tournament_history.for_listing(request.admin.tournaments())
    tournament = get_object_or_404(found, pk=pk)
    tables = list(history.for_listing(tournament.matches.order_by("table_number", "pk")))
    context = {
        "tournament": tournament,
        "champion": tournaments.champion(tournament),
        "evening": Evening.objects.filter(entries__match__in=tables).first(),
        "final": [match for match in tables if match.table_number == FINAL_TABLE],
        "heats": [match for match in tables if match.table_number != FINAL_TABLE],
    }
    return render(request, "panel/tournament.html", context)
