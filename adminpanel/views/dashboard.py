from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _

from adminpanel import charts, health, words
from adminpanel.guard import PanelRequest, page
from gamecore.games import GAMES
from gamecore.models import PLAYING
from gamecore.queries import history
from gamecore.queries.activity import activity

PERIODS = ("7", "30", "90")
LATEST = 6


@page()
def dashboard(request: PanelRequest) -> HttpResponse:
    period = request.GET.get("days", "30")
    if period not in PERIODS:
        raise Http404
    matches = request.admin.matches()
    found = activity(request.admin.room_ids, int(period), timezone.get_current_timezone())
    by_game = {
        words.game(game): {day: found.matches[day, game] for day in found.days} for game in GAMES
    }
    context = {
        "periods": PERIODS,
        "period": period,
        "activity": found,
        "total": found.matches.total(),
        "playing": matches.filter(status__in=PLAYING).count(),
        "matches_chart": charts.columns(found.days, by_game),
        "players_chart": charts.columns(found.days, {_("Players"): found.players_by_day}),
        "grid": charts.win_grid(found.wins),
        "latest": history.for_listing(history.find(matches, history.Criteria()))[:LATEST],
        "health": health.check() if request.admin.is_operator else None,
    }
    return render(request, "panel/dashboard.html", context)


@page()
def not_found(request: PanelRequest) -> HttpResponse:
    raise Http404
