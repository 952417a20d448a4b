"""The page's shell, styles, scripts and pictures. They are the same for everybody."""

from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.exceptions import SuspiciousFileOperation
from django.utils import translation
from django.utils.translation.trans_real import parse_accept_lang_header
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response

from gamecore.site.languages import language_names, nearest_language
from telegrambot.art import picture_path
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.ui.html import render
from telegrambot.web import guide

MAX_PATH_LENGTH = 200


def security_headers() -> dict[str, str]:
    framed_by = "https://web.telegram.org" + (" 'self'" if settings.SASIN_PLAYGROUND else "")
    policy = (
        "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data:; "
        # The drawings place their seats with style attributes.
        "style-src 'self'; style-src-attr 'unsafe-inline'; media-src 'self'; "
        f"base-uri 'none'; form-action 'none'; frame-ancestors {framed_by}"
    )
    return {
        "Content-Security-Policy": policy,
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "X-Robots-Tag": "noindex, nofollow",
    }


def chosen_language(request: Request) -> str | None:
    """By somebody of whom nothing is stored."""
    language = request.query_params.get("language")
    return language if language in language_names() else None


def browser_language(request: Request) -> str:
    """For what is said before the visitor is known."""
    if chosen := chosen_language(request):
        return chosen
    wanted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    return next(filter(None, (nearest_language(code) for code, _weight in wanted)), "en")


def shell(request: Request) -> Response:
    return HTMLResponse(_shell("web/shell.html", browser_language(request)))


def guest_shell(request: Request) -> Response:
    return HTMLResponse(_shell("web/guest_shell.html", browser_language(request)))


def screen_shell(request: Request) -> Response:
    return HTMLResponse(_shell("web/screen_shell.html", browser_language(request)))


def game_guide(request: Request) -> Response:
    game, language = request.path_params["game"], request.path_params["language"]
    if game not in TELEGRAM_GAMES or language not in language_names():
        return _file(request, None, "")
    return HTMLResponse(guide.draw(game, language))


def static_file(request: Request) -> Response:
    """Served here rather than by Django, so that all that a page needs lies under /table/."""
    path, found = request.path_params["path"], None
    if path.isprintable() and len(path) <= MAX_PATH_LENGTH:
        try:
            found = finders.find(path)
        except SuspiciousFileOperation:
            found = None
    return _file(request, Path(found) if found else None, "no-cache")


def picture(request: Request) -> Response:
    try:
        path = picture_path(request.path_params["name"], request.path_params["language"])
    except ValueError:
        path = None
    return _file(request, path, "public, max-age=604800")


@cache
def _shell(template: str, language: str) -> str:
    with translation.override(language):
        return render(template, language=language)


def _file(request: Request, path: Path | None, caching: str) -> Response:
    if path is None or not path.is_file():
        return PlainTextResponse("There is no such file.", 404)
    response = FileResponse(path, headers={"Cache-Control": caching}, stat_result=path.stat())
    if request.headers.get("If-None-Match") == response.headers["ETag"]:
        return Response(status_code=304, headers={"Cache-Control": caching})
    return response
