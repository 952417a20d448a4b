"""The table controls on a match's page, which use the same actions and limits as the chat."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.db.models import Max, QuerySet
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from adminpanel import audit
from adminpanel.access import Admin, Power
from adminpanel.audit import Action
from adminpanel.guard import PanelRequest, page, saving
from gamecore.actions.hosting import absences, deadlines, table_controls
from gamecore.actions.hosting.table_controls import Actor
from gamecore.models import PLAYING, Match, Player, Vote
from gamecore.refusal import Refusal
from gamecore.table import Table, locked_table

NEWCOMERS = 50

_ON_THE_MATCH: dict[str, Callable[[Table, Actor], object]] = {
    Action.EXTEND: table_controls.extend,
    Action.COLLECT: table_controls.collect,
    Action.PAUSE: table_controls.pause,
    Action.RESUME: table_controls.resume,
    Action.ABORT: table_controls.abort,
}


def actor_of(admin: Admin) -> Actor:
    if admin.user is None:
        return Actor(admin.player, admin=True)
    linked = Player.objects.filter(telegram_id=admin.telegram_id or 0).first()
    return Actor(linked, operator_id=admin.user.pk)


def controls_context(admin: Admin, table: Table) -> dict[str, Any]:
    match = table.match
    return {
        "stamp": _deadline_stamp(match),
        "extension": table_controls.usual_extension(match),
        "needs_vote": table_controls.has_stake(table, actor_of(admin)),
        "removable": absences.removable(table),
        "newcomers": list(_newcomers(table)),
    }


@page(Power.RUN_MATCHES)
@require_POST
def use_control(request: PanelRequest, code: str, verb: str) -> HttpResponse:
    admin = request.admin
    match = get_object_or_404(admin.matches(), code=code.upper())
    if verb not in (*_ON_THE_MATCH, Action.REPLACE):
        raise Http404
    action, actor = Action(verb), actor_of(admin)
    with saving(request), locked_table(pk=match.pk) as table:
        # A second click, or a page that was left open, must not hit the next turn.
        timed = action in (Action.EXTEND, Action.COLLECT)
        if timed and request.POST.get("stamp") != _deadline_stamp(table.match):
            raise Refusal("page_outdated")
        target, seat = None, None
        if action is Action.REPLACE:
            target = _picked(absences.removable(table), request.POST, "player")
            seat = table.seat_of(target) if table.match.began_at else None
            vote = _replace(table, actor, target, request.POST)
        else:
            vote = _ON_THE_MATCH[action](table, actor)
        about: dict[str, Any] = {}
        if isinstance(vote, Vote):
            action, about = Action.ASK_VOTE, {"details": {"question": vote.question}}
        elif seat:
            about = {"newcomer": seat.player} if seat.by_person else {"details": {"computer": True}}
        audit.record(admin, action, match=match, player=target, **about)
        asked = _("You play in this match, so the table has been asked to vote.")
        messages.success(request, asked if vote else _("Done. The room has been told."))
    return redirect("panel:match", match.code)


def _replace(table: Table, actor: Actor, target: Player, posted: QueryDict) -> object:
    seat = table.seat_of(target)
    if seat is None or not posted.get("newcomer"):
        return table_controls.kick(table, actor, target)
    newcomer = _picked(list(_newcomers(table)), posted, "newcomer")
    return table_controls.replace(table, actor, seat, newcomer)


def _picked(offered: list[Player], posted: QueryDict, field: str) -> Player:
    for player in offered:
        if str(player.pk) == posted.get(field):
            return player
    raise Refusal("page_outdated")


def _newcomers(table: Table) -> QuerySet[Player]:
    """The room's latest players, in a game where a second person may take a seat."""
    match = table.match
    if table.rules.lasting_secrets or match.status not in PLAYING:
        return Player.objects.none()
    known = Player.objects.filter(reachable=True, seats__match__room=match.room_id)
    others = known.exclude(pk__in=[seat.player_id for seat in table.seats if seat.player_id])
    return others.annotate(last=Max("seats")).order_by("-last")[:NEWCOMERS]


def _deadline_stamp(match: Match) -> str:
    return f"{match.phase}-{match.timeline.filter(kind=deadlines.EXTENDED).count()}"
