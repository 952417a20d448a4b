"""The public replay that players get a link to, and the cards' pictures."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone, translation
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from adminpanel.guard import public_page
from adminpanel.replay.playback import replay_of
from gamecore.models import Match
from gamecore.site.languages import language_names, listed_language
from telegrambot.art import picture_path


@public_page
@require_safe
def public(request: HttpRequest, key: str) -> HttpResponse:
    ended = Match.objects.filter(status=Match.Status.ENDED).select_related("room")
    match = ended.filter(replay_key=key).first()
    language = request.GET.get("lang", "")
    if language not in language_names():
        browsers = translation.get_language_from_request(request)
        language = listed_language(match.room.language if match else browsers)
    with translation.override(language):
        if match and match.room.public_replays:
            with timezone.override(match.room.zone):
                context = {"match": match, "replay": replay_of(match, request.GET)}
                response = render(request, "replay/public.html", context)
        else:
            turned_off = {"turned_off": match is not None}
            response = render(request, "replay/closed.html", turned_off, status=404)
    response["Content-Language"] = language
    # Only the secret address protects this page.
    response["Referrer-Policy"] = "no-referrer"
    response["X-Robots-Tag"] = "noindex, nofollow"
    return response


@require_safe
@cache_control(public=True, max_age=7 * 24 * 3600)
def picture(request: HttpRequest, language: str, name: str) -> HttpResponse:
    try:
        path = picture_path(name, language)
    except ValueError:
        raise Http404 from None
    return HttpResponse(path.read_bytes(), content_type="image/jpeg")
