"""Broadcasts, which the pages call announcements: writing, previewing, following, cancelling."""

from collections import Counter
from typing import Any

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from adminpanel import audit, paging
from adminpanel.access import Power
from adminpanel.forms.broadcasts import TEXT_LIMIT, BroadcastForm
from adminpanel.guard import PanelRequest, page, saving
from gamecore.actions.community.bans import REASON_LIMIT
from gamecore.site.languages import language_names, listed_language
from telegrambot.features.service import broadcast_screens
from telegrambot.models import Broadcast, BroadcastRoom
from telegrambot.operations import broadcasts

State = BroadcastRoom.State


@page(operators_only=True)
def broadcast_list(request: PanelRequest) -> HttpResponse:
    unsent = Q(rooms__state__in=broadcasts.UNSENT)
    found = Broadcast.objects.order_by("-pk").annotate(
        total=Count("rooms"),
        unsent=Count("rooms", unsent),
        asleep=Count("rooms", unsent & Q(rooms__not_before__gt=timezone.now())),
        sent=Count("rooms", Q(rooms__state=State.SENT)),
        missed=Count("rooms", Q(rooms__state__in=(State.FAILED, State.SKIPPED))),
        withheld=Count("rooms", Q(rooms__state=State.CANCELLED)),
    )
    context = {
        "page": paging.page_of(request, found),
        "sending": BroadcastRoom.objects.filter(state__in=broadcasts.UNSENT).exists(),
    }
    return render(request, "panel/broadcasts.html", context)


@page(Power.SEND_BROADCASTS)
def write_broadcast(request: PanelRequest) -> HttpResponse:
    form = BroadcastForm(request.POST if request.method == "POST" else None)
    step = request.POST.get("step")
    if not form.is_valid() or step == "edit":
        return render(request, "panel/broadcast_form.html", {"form": form, "limit": TEXT_LIMIT})
    draft = form.draft()
    if step != "send" or not broadcasts.audience(active_only=draft.active_only).exists():
        return render(request, "panel/broadcast_preview.html", {"form": form, **_preview(draft)})
    with saving(request):
        if broadcasts.start(draft):
            audit.record(request.admin, audit.Action.SEND_BROADCAST, reason=_excerpt(draft))
            messages.success(request, _("The announcement is on its way."))
        else:
            messages.warning(request, _("You have sent this announcement already."))
    return redirect("panel:broadcasts")


@page(Power.SEND_BROADCASTS)
@require_POST
def cancel_broadcast(request: PanelRequest, pk: int) -> HttpResponse:
    broadcast = get_object_or_404(Broadcast, pk=pk)
    with saving(request, _("No more groups will get that announcement.")):
        if broadcasts.cancel(pk):
            audit.record(request.admin, audit.Action.CANCEL_BROADCAST, reason=_excerpt(broadcast))
    return redirect("panel:broadcasts")


def _preview(draft: Broadcast) -> dict[str, Any]:
    rooms = broadcasts.audience(active_only=draft.active_only)
    counts = Counter(map(listed_language, rooms.values_list("language", flat=True)))
    names, versions = language_names(), []
    for code, name in names.items():
        if counts[code] or code in draft.texts:
            with translation.override(code):
                text = broadcast_screens.message(draft)
            borrowed = "" if code in draft.texts else names[draft.fallback]
            versions.append((code, name, counts[code], borrowed, text))
    asleep = sum(
        bool(broadcast_screens.quiet_until(room)) for room in rooms.exclude(quiet_from=None)
    )
    return {"versions": versions, "total": counts.total(), "asleep": asleep}


def _excerpt(broadcast: Broadcast) -> str:
    text = broadcast.texts[broadcast.fallback]
    return text if len(text) <= REASON_LIMIT else f"{text[: REASON_LIMIT - 1]}…"
