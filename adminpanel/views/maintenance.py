"""Turning maintenance on and off, and seeing when it is safe to stop."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from adminpanel import audit
from adminpanel.access import Power
from adminpanel.guard import PanelRequest, page, saving
from gamecore.actions import maintenance
from telegrambot.operations.maintenance import unfinished

SHOWN = 50


@page(operators_only=True)
def maintenance_page(request: PanelRequest) -> HttpResponse:
    context = {
        "count": unfinished().count(),
        "matches": unfinished().select_related("room")[:SHOWN],
        "shown": SHOWN,
    }
    return render(request, "panel/maintenance.html", context)


@page(Power.RUN_MAINTENANCE)
@require_POST
def turn_on(request: PanelRequest) -> HttpResponse:
    with saving(request):
        if maintenance.turn_on():
            audit.record(request.admin, audit.Action.MAINTENANCE_ON)
    return redirect("panel:maintenance")


@page(Power.RUN_MAINTENANCE)
@require_POST
def turn_off(request: PanelRequest) -> HttpResponse:
    with saving(request, _("Maintenance is over. Matches can begin again.")):
        if maintenance.turn_off():
            audit.record(request.admin, audit.Action.MAINTENANCE_OFF)
    return redirect("panel:maintenance")
