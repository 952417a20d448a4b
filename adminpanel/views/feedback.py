"""The inbox of players' feedback."""

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from adminpanel import audit
from adminpanel.access import Power
from adminpanel.guard import PanelRequest, page, saving
from adminpanel.paging import PAGE_SIZE, page_of
from gamecore.actions.community import feedback
from gamecore.models import Feedback


@page(operators_only=True)
def inbox(request: PanelRequest) -> HttpResponse:
    done = request.GET.get("show") == "done"
    found = Feedback.objects.filter(done_at__isnull=not done).order_by("-pk")
    found = found.select_related("player", "room", "match").defer("match__state")
    listed = page_of(request, found.prefetch_related("sealed_by"))
    rows = [(sent, request.admin.seals_on(sent)) for sent in listed.rows]
    if shown_now := [sent.pk for sent, seals in rows if not (seals or sent.read)]:
        feedback.mark_read(shown_now)
    return render(request, "panel/feedback.html", {"page": listed, "rows": rows, "done": done})


@page(Power.HANDLE_FEEDBACK)
@require_POST
def set_done(request: PanelRequest, pk: int, done: bool) -> HttpResponse:
    sent = _readable(request, pk)
    was_done = sent.done_at is not None
    with saving(request, _("It is marked as done.") if done else _("It is back in the inbox.")):
        if done != was_done:
            feedback.set_done(sent, done=done)
            action = audit.Action.CLOSE_FEEDBACK if done else audit.Action.REOPEN_FEEDBACK
            audit.record(request.admin, action)
    return _back_to(sent, among_done=not done)


@page(Power.HANDLE_FEEDBACK)
@require_POST
def delete(request: PanelRequest, pk: int) -> HttpResponse:
    sent = _readable(request, pk)
    with saving(request, _("It is deleted.")):
        feedback.delete(sent)
        # With no room or player: the log is also read by group admins.
        audit.record(request.admin, audit.Action.DELETE_FEEDBACK)
    return _back_to(sent, among_done=sent.done_at is not None)


def _readable(request: PanelRequest, pk: int) -> Feedback:
    sent = get_object_or_404(Feedback, pk=pk)
    if request.admin.seals_on(sent):
        raise PermissionDenied
    return sent


def _back_to(sent: Feedback, *, among_done: bool) -> HttpResponse:
    """The page that it was on, or the one before if that is now empty."""
    others = Feedback.objects.filter(done_at__isnull=not among_done)
    place = min(others.filter(pk__gt=sent.pk).count(), max(others.count() - 1, 0))
    show = "done" if among_done else "open"
    return redirect(f"{reverse('panel:feedback')}?show={show}&page={place // PAGE_SIZE + 1}")
