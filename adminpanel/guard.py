"""What wraps every view: who is signed in, their permissions, security headers and error pages."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from typing import Any
from urllib.parse import unquote, urlencode
from zoneinfo import ZoneInfo, available_timezones

from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _

from adminpanel import double_clicks, group_admins, words
from adminpanel.access import GROUP_ADMIN_POWERS, Admin, Power
from adminpanel.models import Operator
from gamecore.actions.community import bans
from gamecore.db.transaction import writing
from gamecore.models import Player
from gamecore.refusal import Refusal

GROUP_ADMIN = "group_admin"
"""The session key of a group admin's player id, and of their rooms when they signed in."""
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

View = Callable[..., HttpResponseBase]


class PanelRequest(HttpRequest):
    admin: Admin


def public_page(view: View) -> View:
    """Needs no sign-in. Sets the browser's time zone and the headers, and shows errors as pages."""

    @wraps(view)
    def answer(request: HttpRequest, /, **arguments: Any) -> HttpResponseBase:
        with timezone.override(_zone_of(request)):
            try:
                response = double_clicks.once(request, lambda: view(request, **arguments))
            except Http404:
                text = _("There is no such page, or it is not yours to see.")
                response = problem_page(request, 404, _("Not found"), text)
            except PermissionDenied:
                text = _("You do not have the permission for that.")
                response = problem_page(request, 403, _("Not allowed"), text)
            except group_admins.BotIsGone:
                text = _("The bot seems to have been removed from your group. Add it again.")
                response = problem_page(request, 503, _("Cannot check your rights"), text)
            except group_admins.TelegramUnavailable:
                text = _("Telegram did not say who the admins are. Try again in a moment.")
                response = problem_page(request, 503, _("Cannot check your rights"), text)
        response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
        add_never_cache_headers(response)
        return response

    return answer


def page(power: Power | None = None, *, operators_only: bool = False) -> Callable[[View], View]:
    """Needs an admin who is signed in and has the permission. The view gets a `PanelRequest`."""

    def protect(view: View) -> View:
        @public_page
        @wraps(view)
        def answer(request: PanelRequest, /, **arguments: Any) -> HttpResponseBase:
            admin = signed_in_admin(request)
            if admin is None:
                back = request.get_full_path() if request.method == "GET" else ""
                return redirect(f"{reverse('panel:sign_in')}?{urlencode({'next': back})}")
            request.admin = admin
            if (power and power not in admin.powers) or (operators_only and not admin.is_operator):
                raise PermissionDenied
            return view(request, **arguments)

        return answer

    return protect


def signed_in_admin(request: HttpRequest) -> Admin | None:
    if request.user.is_authenticated:
        assert isinstance(request.user, User)
        return as_operator(request, request.user)
    if GROUP_ADMIN not in request.session:
        return None
    player_id, room_ids = request.session[GROUP_ADMIN]
    player = Player.objects.filter(pk=player_id).first()
    admin = as_group_admin(request, player, room_ids) if player else None
    if admin is None:
        request.session.flush()
        messages.warning(request, _("You are no longer an admin of that group."))
    return admin


def as_operator(request: HttpRequest, user: User) -> Admin:
    linked = Operator.objects.filter(user=user).values_list("telegram_id", flat=True).first()
    powers = frozenset(power for power in Power if user.has_perm(f"adminpanel.{power}"))
    return Admin(request.session, powers, user=user, telegram_id=linked)


def as_group_admin(request: HttpRequest, player: Player, room_ids: list[int]) -> Admin | None:
    if bans.ban_on(player):
        return None
    held = group_admins.confirmed_rooms(player, room_ids, afresh=request.method == "POST")
    if not held:
        return None
    return Admin(request.session, GROUP_ADMIN_POWERS, None, player, player.telegram_id, held)


@contextmanager
def saving(request: HttpRequest, done: str = "") -> Iterator[None]:
    """Runs a change in one transaction. The next page shows `done`, or why it was refused."""
    try:
        with writing():
            yield
    except Refusal as refusal:
        messages.error(request, words.refusal(refusal))
    else:
        if done:
            messages.success(request, done)


def problem_page(request: HttpRequest, status: int, title: str, text: str) -> HttpResponse:
    return render(request, "panel/problem.html", {"title": title, "text": text}, status=status)


def _zone_of(request: HttpRequest) -> ZoneInfo:
    name = unquote(request.COOKIES.get("zone", ""))
    return ZoneInfo(name if name in _zones() else "UTC")


@cache
def _zones() -> set[str]:
    # PostgreSQL gets the name too, and knows neither of these.
    return available_timezones() - {"localtime", "Factory"}
