"""/settings and /language. Rights are checked at every tap, since an admin may be one no more."""

from gamecore.actions.community import invited_rooms, people, room_settings
from gamecore.games import DEFAULT_GAME, GAMES
from gamecore.models import Room
from gamecore.queries import invited
from gamecore.refusal import Refusal
from gamecore.site.languages import language_names, parse_language
from telegrambot.features.learning import welcome_screens
from telegrambot.features.replies import reply_screens
from telegrambot.features.settings import settings_screens
from telegrambot.features.settings.settings_screens import turn_lengths
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.handling import Request, Routes, Where, number

routes = Routes()


@routes.command("settings", Where.ANYWHERE)
def settings_command(request: Request, text: str) -> None:
    if request.private:
        hosted = invited.hosted_by(request.player).last()
        if hosted is None:
            raise Refusal("settings_in_group")
        request.reply(settings_screens.settings, room=hosted.room)
        return
    _room_for_admin(request)
    if request.as_group:
        request.reply(reply_screens.anonymous_admin)
    request.reply(settings_screens.settings)


@routes.tap("settings")
def settings_tap(request: Request, game: str | None = None) -> None:
    if game is None:
        _room_for_admin(request)
        request.show(settings_screens.settings)
    else:
        _room_for_admin(request, game)
        request.show(settings_screens.game_settings, {"game": game})


@routes.tap("set")
def set_field(request: Request, field: str, value: str) -> None:
    room = _room_for_admin(request)
    if field == "language" and value in language_names():
        room_settings.change(room, language=value)
    elif field in ("anyone_may_open", "public_replays", "graveyard"):
        room_settings.change(room, **{field: bool(number(value))})
    else:
        raise Refusal("unknown_button")
    request.show(settings_screens.settings)


@routes.tap("set_length")
def set_length(request: Request, game: str, seconds: str) -> None:
    room = _room_for_admin(request, game)
    if number(seconds) not in turn_lengths(game):
        raise Refusal("unknown_button")
    room_settings.set_turn_length(room, game, number(seconds))
    invited_rooms.follow_settings(room)
    request.show(settings_screens.game_settings, {"game": game})


@routes.tap("set_option")
def set_option(request: Request, game: str, option: str, code: str) -> None:
    room = _room_for_admin(request, game)
    for row in TELEGRAM_GAMES[game].guide.choices(room.options.get(game, {})):
        for choice in row:
            if (choice.option, choice.code) == (option, code):
                room_settings.set_option(room, game, option, choice.value)
                invited_rooms.follow_settings(room)
    # After a double tap the choice is no longer on offer, and the menu shows how things stand.
    request.show(settings_screens.game_settings, {"game": game})


@routes.command("language", Where.ANYWHERE)
def language_command(request: Request, text: str) -> None:
    """On its own it switches between two languages, and asks which if there are more."""
    others = welcome_screens.other_languages()
    if not text and len(others) > 1:
        request.reply(settings_screens.languages)
    elif language := parse_language(text) if text else next(iter(others), None):
        set_language(request, language)
    else:
        choices = (f"/language {code} ({name})" for code, name in language_names().items())
        raise Refusal("language_usage", choices=", ".join(choices))


@routes.tap("language")
def set_language(request: Request, language: str) -> None:
    if language not in language_names():
        raise Refusal("unknown_button")
    if request.private:
        people.set_language(request.player, language)
        request.show(welcome_screens.hello)
    else:
        room_settings.change(_room_for_admin(request), language=language)
        request.show(welcome_screens.welcome)


def _room_for_admin(request: Request, game: str = DEFAULT_GAME) -> Room:
    if game not in GAMES:
        raise Refusal("unknown_button")
    request.require_admin(request.settings_room)
    return request.settings_room
