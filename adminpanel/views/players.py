"""Players, their records and their bans."""

from typing import Any

from django.db.models import Q, QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from adminpanel import audit
from adminpanel.access import Admin, Power
from adminpanel.forms.reasons import reason_given
from adminpanel.forms.search import SearchForm
from adminpanel.guard import PanelRequest, page, saving
from adminpanel.paging import page_of
from gamecore.actions.community import bans, guests
from gamecore.models import Ban, Player
from gamecore.queries import attendance, history, spelling

LATEST = 10
RATINGS = 50


@page()
def players(request: PanelRequest) -> HttpResponse:
    admin, form, order = request.admin, SearchForm(request.GET), request.GET.get("order", "")
    if order not in ("", "lapses"):
        raise Http404
    context = {"form": form, "order": order}
    if not form.is_valid():
        return render(request, "panel/players.html", context, status=400)
    listed = page_of(request, _player_ids(admin, form.cleaned_data["q"], by_lapses=bool(order)))
    people = Player.objects.select_related("ban").in_bulk(listed.rows)
    records = attendance.by_player(listed.rows, admin.room_ids)
    rows = [(people[pk], records[pk]) for pk in listed.rows]
    return render(request, "panel/players.html", context | {"page": listed, "rows": rows})


@page()
def player_page(request: PanelRequest, pk: int) -> HttpResponse:
    admin = request.admin
    player = get_object_or_404(admin.players(), pk=pk)
    matches = history.find(admin.matches(), history.Criteria(player=pk))
    ratings = player.ratings.filter(room__in=admin.rooms()).select_related("room")
    context = {
        "player": player,
        "records": attendance.by_game(pk, admin.room_ids),
        "ratings": ratings.order_by("-matches", "pk")[:RATINGS],
        "latest": history.for_listing(matches)[:LATEST],
        "ban": bans.ban_on(player),
        "log": audit.visible_to(admin).filter(Q(player=player) | Q(newcomer=player))[:LATEST],
    }
    return render(request, "panel/player.html", context)


@page(operators_only=True)
def ban_list(request: PanelRequest) -> HttpResponse:
    listed = page_of(request, Ban.objects.select_related("player").order_by("-pk"))
    return render(request, "panel/bans.html", {"page": listed, "order": "bans"})


@page(Power.BAN_PLAYERS)
@require_POST
def ban(request: PanelRequest, pk: int) -> HttpResponse:
    player = get_object_or_404(request.admin.players(), pk=pk)
    if reason := reason_given(request):
        with saving(request, _("They are banned, and have been taken out of their matches.")):
            bans.ban(player, reason)
            audit.record(request.admin, audit.Action.BAN, player=player, reason=reason)
    return redirect("panel:player", pk)


@page(Power.BAN_PLAYERS)
@require_POST
def lift_ban(request: PanelRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(Ban, pk=pk)
    with saving(request, _("The ban is lifted.")):
        bans.lift(found)
        audit.record(request.admin, audit.Action.LIFT_BAN, player=found.player)
    return redirect("panel:player", found.player_id) if found.player_id else redirect("panel:bans")


@page(Power.BAN_PLAYERS)
@require_POST
def forget_guest(request: PanelRequest, pk: int) -> HttpResponse:
    player = get_object_or_404(request.admin.players(), pk=pk)
    if reason := reason_given(request):
        with saving(request, _("The guest is forgotten.")):
            # First, so that their name is erased from the reason too.
            audit.record(request.admin, audit.Action.FORGET_GUEST, player=player, reason=reason)
            guests.forget(player)
    return redirect("panel:player", pk)


def _player_ids(admin: Admin, text: str, *, by_lapses: bool) -> QuerySet[Any, int] | list[int]:
    if by_lapses:
        return attendance.by_lapses(admin.room_ids, text)
    named = admin.players().filter(name__regex=spelling.pattern(text)) if text else admin.players()
    return named.order_by("-pk").values_list("pk", flat=True)
