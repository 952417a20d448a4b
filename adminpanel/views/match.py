"""A match's page, opening its secrets, and voiding or restoring its result."""

from functools import partial
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from adminpanel import audit
from adminpanel.access import UNLOCK_LASTS, Power
from adminpanel.forms.reasons import reason_given
from adminpanel.guard import PanelRequest, page, saving
from adminpanel.replay.playback import replay_of
from adminpanel.views.table_controls import actor_of, controls_context
from gamecore.actions import standings
from gamecore.actions.hosting import handovers
from gamecore.db.transaction import in_batches
from gamecore.models import PLAYING, Match
from gamecore.queries import evenings
from gamecore.queries.holders import Seating
from gamecore.refusal import Refusal
from gamecore.table import Table, locked_table
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.text import plain
from telegrambot.ui import Scene

LOG_ENTRIES = 30
# After a void, before the page answers. The worker does the rest.
BATCHES_WAITED_FOR = 10


def match_for(request: PanelRequest, code: str) -> Match:
    return get_object_or_404(request.admin.matches().select_related("room"), code=code.upper())


@page()
def match_page(request: PanelRequest, code: str) -> HttpResponse:
    admin, match = request.admin, match_for(request, code)
    table = Table(match)
    context: dict[str, Any] = {
        "match": match,
        "seats": table.seats,
        "log": audit.visible_to(admin).filter(match=match)[:LOG_ENTRIES],
        "recount": standings.recount_of(match.room),
        "evening": evenings.of_match(match),
        "public_address": _public_address(match),
    }
    if match.began_at:
        seating = Seating(match)
        context["handovers"] = [(former, seating.successor(former)) for former in seating.formers]
    if match.status in PLAYING:
        context |= {
            "board": _board(match),
            "in_play": [seat.pk for seat in table.seats if table.in_play(seat)],
            "may_unlock": admin.may_unlock(match),
            "unlock_seconds": int(UNLOCK_LASTS.total_seconds()),
        }
    if match.live and Power.RUN_MATCHES in admin.powers:
        context["controls"] = controls_context(admin, table)
    if match.began_at and admin.may_see_secrets(match):
        context["replay"] = replay_of(match, request.GET, for_admin=True)
    return render(request, "panel/match.html", context)


@page(Power.SEE_SECRETS)
@require_POST
def unlock(request: PanelRequest, code: str) -> HttpResponse:
    admin, match = request.admin, match_for(request, code)
    if reason := reason_given(request):
        granted = False
        done = _("The secrets are open to you. The room has been told.")
        with saving(request, done), locked_table(pk=match.pk) as table:
            table.require(*PLAYING)
            if not admin.may_unlock(table.match):
                raise Refusal("operator_seated")
            handovers.announce_secrets_seen(table, **actor_of(admin).signature)
            audit.record(admin, audit.Action.SEE_SECRETS, match=match, reason=reason)
            granted = True
        if granted:
            admin.remember_unlock(match)
    return redirect("panel:match", match.code)


@page(Power.VOID_RESULTS)
@require_POST
def set_voided(request: PanelRequest, code: str, voided: bool) -> HttpResponse:
    match = match_for(request, code)
    if match.voided != voided and (reason := reason_given(request)):
        action = audit.Action.VOID if voided else audit.Action.RESTORE
        done = _("The result is void.") if voided else _("The result counts again.")
        with saving(request, done):
            counted = standings.start_voiding(match, voided)
            audit.record(request.admin, action, match=match, reason=reason)
        recount = partial(standings.continue_rebuild, match.room)
        if match.voided == voided and (counted or in_batches(recount, BATCHES_WAITED_FOR)):
            messages.success(request, _("The ratings have been recomputed."))
    return redirect("panel:match", match.code)


def _board(match: Match) -> str:
    """The same board message that the group sees, so it can hold no secret."""
    shown = TELEGRAM_GAMES[match.game].board_screen.draw(Scene({}, "", match.room, match))
    return plain(shown.text) if shown else ""


def _public_address(match: Match) -> str:
    if settings.SASIN_PUBLIC_URL and match.replay_key and match.room.public_replays:
        return f"{settings.SASIN_PUBLIC_URL}/replay/{match.replay_key}/"
    return ""
