"""Signing in, by an operator's password or a group admin's link, and signing out."""

from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from adminpanel import audit, group_admins, guard, words
from adminpanel.guard import problem_page, public_page
from gamecore.db.transaction import writing
from telegrambot.models import PanelLink

GROUP_ADMIN_SESSION_SECONDS = 24 * 3600


@public_page
def sign_in(request: HttpRequest) -> HttpResponse:
    form = AuthenticationForm(request, request.POST if request.method == "POST" else None)
    # The lock-out keeps the name that was tried, so one that cannot be stored must not reach it.
    if form.is_bound and _storable(request.POST.get("username", "")) and form.is_valid():
        request.session.pop(guard.GROUP_ADMIN, None)
        auth.login(request, form.get_user())
        audit.record(guard.as_operator(request, form.get_user()), audit.Action.SIGN_IN)
        wanted = request.GET.get("next", "")
        ours = wanted.startswith("/admin/") and url_has_allowed_host_and_scheme(wanted, None)
        return HttpResponseRedirect(wanted) if ours else redirect("panel:dashboard")
    return render(request, "panel/sign_in.html", {"failed": form.is_bound})


def locked_out(request: HttpRequest, *details: Any) -> HttpResponse:
    length = words.duration(int(settings.AXES_COOLOFF_TIME.total_seconds()))
    text = _("There were too many wrong passwords. Try again after %(length)s.")
    return problem_page(request, 429, _("Sign-in is locked"), text % {"length": length})


@public_page
def follow_link(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST uses the link up, so a preview or a scanner that opens it does no harm."""
    link = PanelLink.opened_by(token).select_related("player").first()
    if link is None:
        return _expired_link(request)
    if request.method != "POST":
        return render(request, "panel/follow_link.html")
    admin = guard.as_group_admin(request, link.player, group_admins.candidate_rooms(link.player))
    if admin is None:
        return problem_page(
            request, 403, _("Not allowed"), _("You are no longer an admin of that group.")
        )
    with writing():
        if not PanelLink.opened_by(token).update(nonce=None):
            return _expired_link(request)
        audit.record(admin, audit.Action.SIGN_IN, room=link.room)
    auth.logout(request)
    request.session[guard.GROUP_ADMIN] = [link.player.pk, sorted(admin.room_ids or ())]
    request.session.set_expiry(GROUP_ADMIN_SESSION_SECONDS)
    response = redirect("panel:dashboard")
    if settings.LANGUAGE_COOKIE_NAME not in request.COOKIES:
        response.set_cookie(settings.LANGUAGE_COOKIE_NAME, link.player.language, samesite="Lax")
    return response


@public_page
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("panel:sign_in")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = _("Nothing was changed. Load the page again, with cookies allowed, and try once more.")
    return problem_page(request, 403, _("That form is out of date"), text)


def _expired_link(request: HttpRequest) -> HttpResponse:
    text = _("A link works once, for ten minutes. Send /panel in your group for a new one.")
    return problem_page(request, 410, _("This link no longer works"), text)


def _storable(username: str) -> bool:
    return username.isprintable() and len(username) <= 150
