"""Rooms, their regulars, coming matches and settings."""

from django.db.models import Count, Max
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from adminpanel import audit
from adminpanel.access import Power
from adminpanel.forms.rooms import RoomForm, settings_of
from adminpanel.forms.search import SearchForm
from adminpanel.guard import PanelRequest, page, saving
from adminpanel.paging import page_of
from adminpanel.views import evenings
from gamecore.actions import standings
from gamecore.actions.community import room_settings
from gamecore.models import DATED, Match, Player, Room
from gamecore.queries import attendance, history, spelling

LATEST = 8
LATEST_EVENINGS = 3
REGULARS = 15


@page()
def rooms(request: PanelRequest) -> HttpResponse:
    form = SearchForm(request.GET)
    if not form.is_valid():
        return render(request, "panel/rooms.html", {"form": form}, status=400)
    groups = request.admin.rooms().filter(private=False)
    if text := form.cleaned_data["q"]:
        groups = groups.filter(title__regex=spelling.pattern(text))
    listed = page_of(request, groups.order_by("-pk"))
    played = Match.objects.filter(room__in=listed.rows, began_at__isnull=False).values("room")
    figures = {row["room"]: row for row in played.annotate(count=Count("pk"), last=Max(DATED))}
    rows = [(room, figures.get(room.pk)) for room in listed.rows]
    return render(request, "panel/rooms.html", {"form": form, "page": listed, "rows": rows})


@page()
def room_page(request: PanelRequest, pk: int) -> HttpResponse:
    room = get_object_or_404(request.admin.rooms(), pk=pk)
    return _show(request, room, RoomForm(room))


@page(Power.CHANGE_ROOMS)
@require_POST
def change_room(request: PanelRequest, pk: int) -> HttpResponse:
    room = get_object_or_404(request.admin.rooms(), pk=pk)
    form = RoomForm(room, request.POST)
    if not form.is_valid():
        return _show(request, room, form, status=400)
    with saving(request, _("The settings are saved.")):
        room = room_settings.locked(room)
        before = settings_of(room)
        form.save(room)
        if changes := audit.differences(before, settings_of(room)):
            audit.record(request.admin, audit.Action.CHANGE_ROOM, room=room, changes=changes)
    return redirect("panel:room", pk)


def _show(request: PanelRequest, room: Room, form: RoomForm, status: int = 200) -> HttpResponse:
    coming = room.matches.filter(status=Match.Status.LOBBY, starts_at__isnull=False)
    matches = history.find(room.matches.all(), history.Criteria())
    regulars = attendance.regulars(room.pk, REGULARS)
    people = Player.objects.in_bulk(regulars)
    records = attendance.by_player(regulars, frozenset({room.pk}))
    context = {
        "room": room,
        "form": form,
        "opener": Player.objects.filter(invitations__room=room, invitations__opener=True).first(),
        "recount": standings.recount_of(room),
        "upcoming": history.for_listing(coming.order_by("starts_at", "pk")),
        "latest": history.for_listing(matches)[:LATEST],
        "evenings": evenings.with_leaders(
            evenings.newest_first(room.evenings.all())[:LATEST_EVENINGS]
        ),
        "regulars": [(people[pk], records[pk]) for pk in regulars],
    }
    return render(request, "panel/room.html", context, status=status)
