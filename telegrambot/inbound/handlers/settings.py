"""/settings and /language. Rights are checked at every tap, since an admin may be one no more."""

from gamecore.actions.community import people, room_settings
from gamecore.games import DEFAULT_GAME, GAMES
from gamecore.models import Room
from gamecore.models.people import LANGUAGES
from gamecore.refusal import Refusal
from telegrambot.inbound.request import Request
from telegrambot.inbound.routes import Where, on_command, on_tap
from telegrambot.screens.base import number
from telegrambot.screens.guide import guide_for
from telegrambot.screens.settings import turn_lengths
from telegrambot.screens.welcome import other_language

_LANGUAGE_WORDS = {
    "ko": "ko",
    "korean": "ko",
    "한국어": "ko",
    "en": "en",
    "english": "en",
    "영어": "en",
}


@on_command("settings", Where.ANYWHERE)
def settings_command(request: Request, text: str) -> None:
    if request.private:
        raise Refusal("settings_in_group")
    _own_room(request)
    if request.as_group:
        request.reply("anonymous_admin")
    request.reply("settings")


@on_tap("settings")
def settings_tap(request: Request, game: str | None = None) -> None:
    if game is None:
        _own_room(request)
        request.show("settings")
    else:
        _own_room(request, game)
        request.show("settings.game", {"game": game})


@on_tap("set")
def set_field(request: Request, field: str, value: str) -> None:
    room = _own_room(request)
    if field == "language" and value in LANGUAGES:
        room_settings.change(room, language=value)
    elif field in ("anyone_may_open", "public_replays"):
        room_settings.change(room, **{field: bool(number(value))})
    else:
        raise Refusal("unknown_button")
    request.show("settings")


@on_tap("set_length")
def set_length(request: Request, game: str, seconds: str) -> None:
    room = _own_room(request, game)
    if number(seconds) not in turn_lengths(game):
        raise Refusal("unknown_button")
    room_settings.set_turn_length(room, game, number(seconds))
    request.show("settings.game", {"game": game})


@on_tap("set_option")
def set_option(request: Request, game: str, option: str, code: str) -> None:
    room = _own_room(request, game)
    for row in guide_for(game).choices(room.options.get(game, {})):
        for choice in row:
            if (choice.option, choice.code) == (option, code):
                room_settings.set_option(room, game, option, choice.value)
    # After a double tap the choice is no longer on offer, and the menu shows how things stand.
    request.show("settings.game", {"game": game})


@on_command("language", Where.ANYWHERE)
def language_command(request: Request, text: str) -> None:
    if text and text.casefold() not in _LANGUAGE_WORDS:
        raise Refusal("language_usage")
    set_language(request, _LANGUAGE_WORDS[text.casefold()] if text else other_language())


@on_tap("language")
def set_language(request: Request, language: str) -> None:
    if language not in LANGUAGES:
        raise Refusal("unknown_button")
    if request.private:
        people.set_language(request.player, language)
        request.show("hello")
    else:
        room_settings.change(_own_room(request), language=language)
        request.show("welcome")


def _own_room(request: Request, game: str = DEFAULT_GAME) -> Room:
    if request.private or game not in GAMES:
        raise Refusal("unknown_button")
    request.require_admin(request.room)
    return request.room
