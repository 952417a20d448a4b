"""The health page, and retrying or discarding failed updates and messages."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from adminpanel import audit, health
from adminpanel.access import Power
from adminpanel.guard import PanelRequest, page, saving
from telegrambot.models import FailedUpdate
from telegrambot.outbound import outbox

SHOWN = 50


@page(operators_only=True)
def health_page(request: PanelRequest) -> HttpResponse:
    failed = health.failed_messages().select_related("match", "room", "player")
    since = health.oldest_running_since()
    updates = FailedUpdate.objects.defer("payload").order_by("-pk")[:SHOWN]
    context = {
        "health": health.check(),
        "late": health.late_matches(SHOWN),
        "updates": [
            (update, update.traceback if since is None or update.failed_at < since else "")
            for update in updates
        ],
        "outgoing": failed.defer("params", "match__state").order_by("-pk")[:SHOWN],
        "shown": SHOWN,
    }
    return render(request, "panel/health.html", context)


@page(Power.RETRY_FAILURES)
@require_POST
def retry_update(request: PanelRequest, pk: int) -> HttpResponse:
    with saving(request, _("It will be tried again in a moment.")):
        update = get_object_or_404(FailedUpdate.objects.select_for_update(), pk=pk)
        update.retry_wanted = True
        update.save(update_fields=["retry_wanted"])
        audit.record(request.admin, audit.Action.RETRY_UPDATE)
    return redirect("panel:health")


@page(Power.RETRY_FAILURES)
@require_POST
def discard_update(request: PanelRequest, pk: int) -> HttpResponse:
    with saving(request, _("The update is discarded.")):
        get_object_or_404(FailedUpdate, pk=pk).delete()
        audit.record(request.admin, audit.Action.DISCARD_UPDATE)
    return redirect("panel:health")


@page(Power.RETRY_FAILURES)
@require_POST
def retry_message(request: PanelRequest, pk: int) -> HttpResponse:
    row = get_object_or_404(health.failed_messages(), pk=pk)
    with saving(request, _("It will be tried again in a moment.")):
        outbox.retry(health.failed_messages().filter(pk=pk))
        audit.record(request.admin, audit.Action.RETRY_MESSAGE, match=row.match)
    return redirect("panel:health")
