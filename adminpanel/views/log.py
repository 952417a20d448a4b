from django.http import HttpResponse
from django.shortcuts import render

from adminpanel import audit
from adminpanel.guard import PanelRequest, page
from adminpanel.paging import page_of


@page()
def log(request: PanelRequest) -> HttpResponse:
    entries = audit.visible_to(request.admin)
    everything = request.GET.get("show") == "all"
    if not everything:
        entries = entries.exclude(action=audit.Action.SIGN_IN)
    context = {"page": page_of(request, entries), "everything": everything}
    return render(request, "panel/log.html", context)
