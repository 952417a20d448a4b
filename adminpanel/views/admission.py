"""Blocking, admitting and leaving groups, and admitting only listed ones."""

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from adminpanel import audit
from adminpanel.access import Power
from adminpanel.forms.admission import ListGroupForm
from adminpanel.forms.reasons import reason_given
from adminpanel.guard import PanelRequest, page, saving
from adminpanel.paging import page_of
from gamecore.actions.community import admission
from gamecore.models import LIVE, ExpectedGroup, Room
from gamecore.queries import history, served, tournaments
from gamecore.refusal import Refusal
from telegrambot.features.admission import notices

deciding = page(Power.CHANGE_ROOMS, operators_only=True)


@page(operators_only=True)
def admission_page(request: PanelRequest) -> HttpResponse:
    return _show(request, ListGroupForm())


@deciding
@require_POST
def set_policy(request: PanelRequest, listed_only: bool) -> HttpResponse:
    done = _("New groups now wait for you.") if listed_only else _("Every new group may now play.")
    with saving(request, done):
        if listed_only != served.listed_only():
            action = audit.Action.LISTED_ONLY if listed_only else audit.Action.ADMIT_ALL
            audit.record(request.admin, action)
        for room in admission.set_listed_only(listed_only):
            _note_admitted(request, room)
    return redirect("panel:room_admission")


@deciding
@require_POST
def list_group(request: PanelRequest) -> HttpResponse:
    form = ListGroupForm(request.POST)
    if not form.is_valid():
        return _show(request, form, status=400)
    chat_id = form.cleaned_data["chat_id"]
    room = _groups().filter(chat_id=chat_id).first()
    done = _("The group may play.") if room else _("The group may play once it adds the bot.")
    with saving(request, done):
        if room is None:
            admission.expect(chat_id, form.cleaned_data["note"])
            audit.record(request.admin, audit.Action.LIST_GROUP, details={"chat_id": chat_id})
        elif room.admission == Room.Admission.BLOCKED:
            raise Refusal("group_is_blocked")
        elif admission.admit(room):
            _note_admitted(request, room)
    return redirect("panel:room_admission")


@deciding
@require_POST
def unlist_group(request: PanelRequest, pk: int) -> HttpResponse:
    chat_id = get_object_or_404(ExpectedGroup, pk=pk).chat_id
    with saving(request, _("The group is off the list.")):
        if admission.stop_expecting(chat_id):
            audit.record(request.admin, audit.Action.UNLIST_GROUP, details={"chat_id": chat_id})
    return redirect("panel:room_admission")


@deciding
@require_POST
def admit(request: PanelRequest, pk: int) -> HttpResponse:
    room = get_object_or_404(_groups(), pk=pk)
    with saving(request, _("The group may play.")):
        if admission.admit(room):
            _note_admitted(request, room)
    return redirect("panel:room_admission")


@deciding
def block(request: PanelRequest, pk: int) -> HttpResponse:
    room = get_object_or_404(_groups(), pk=pk)
    if request.method != "POST" or not (reason := reason_given(request)):
        return _ask(request, room, leaving=False)
    with saving(request, _("The group is blocked.")):
        if admission.block(room):
            audit.record(request.admin, audit.Action.BLOCK_ROOM, room=room, reason=reason)
            if room.reachable:
                notices.tell_why_not(room)
    return redirect("panel:room", pk)


@deciding
def leave(request: PanelRequest, pk: int) -> HttpResponse:
    room = get_object_or_404(_groups(), pk=pk)
    if request.method != "POST" or not (reason := reason_given(request)):
        return _ask(request, room, leaving=True)
    with saving(request, _("The bot leaves once its last messages are out.")):
        if notices.leave(room):
            audit.record(request.admin, audit.Action.LEAVE_ROOM, room=room, reason=reason)
    return redirect("panel:room", pk)


def _groups() -> QuerySet[Room]:
    return Room.objects.filter(private=False, chat_id__isnull=False)


def _note_admitted(request: PanelRequest, room: Room) -> None:
    notices.tell_admitted(room)
    audit.record(request.admin, audit.Action.ADMIT_ROOM, room=room)


def _ask(request: PanelRequest, room: Room, *, leaving: bool) -> HttpResponse:
    context = {
        "room": room,
        "leaving": leaving,
        "live": history.for_listing(room.matches.filter(status__in=LIVE).order_by("pk")),
        "tournament": tournaments.live_in(room),
    }
    return render(request, "panel/close_room.html", context)


def _show(request: PanelRequest, form: ListGroupForm, status: int = 200) -> HttpResponse:
    kept_out = _groups().exclude(admission=Room.Admission.ADMITTED)
    context = {
        "form": form,
        "listed_only": served.listed_only(),
        "admitted": _groups().filter(admission=Room.Admission.ADMITTED).count(),
        "waiting": kept_out.filter(admission=Room.Admission.WAITING).count(),
        # Those that wait come before those that are blocked.
        "page": page_of(request, kept_out.order_by("-admission", "-pk")),
        "expected": ExpectedGroup.objects.order_by("-pk"),
    }
    return render(request, "panel/admission.html", context, status=status)
