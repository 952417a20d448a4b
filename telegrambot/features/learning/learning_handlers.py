"""Help, the rules, first cases, and practice against computer players."""

from gamecore.actions.community import practice
from gamecore.games import DEFAULT_GAME, GAMES
from gamecore.models import Match
from gamecore.refusal import Refusal
from telegrambot.features.learning import manual_screens, welcome_screens
from telegrambot.games.registry import FIRST_CASES, TELEGRAM_GAMES, split_game
from telegrambot.handling import Answer, Request, Routes, Where
from telegrambot.models import Outgoing
from telegrambot.text import _, plain

routes = Routes()

_ON_MENUS = ("practice", "rules", "schedule", "settings", "top")


@routes.command("help", Where.ANYWHERE)
def help_command(request: Request, text: str) -> None:
    request.reply(welcome_screens.help_screen)


@routes.tap("do")
def command_by_button(request: Request, command: str) -> Answer | None:
    """Runs the command as if it were typed, so that its reply is a new message."""
    if command not in _ON_MENUS:
        raise Refusal("unknown_button")
    request.is_tap = False
    return request.routes.run_command(request, command, "")


@routes.command("rules", Where.ANYWHERE)
def rules_command(request: Request, text: str) -> None:
    """The text may name a game, a character or a card."""
    game, _rest = split_game(text)
    wanted = "".join(text.split()).casefold()
    for candidate in GAMES:
        for key, page in TELEGRAM_GAMES[candidate].guide.pages().items():
            if wanted and wanted in (key, "".join(plain(page.title).split()).casefold()):
                request.reply(manual_screens.manual, {"game": candidate, "page": key})
                return
    near = (
        Match.objects.filter(seats__player=request.player)
        if request.private
        else request.room.matches
    )
    playing = near.order_by("pk").values_list("game", flat=True).last()
    request.reply(manual_screens.manual, {"game": game or playing or DEFAULT_GAME})


@routes.start("rules")
def rules_link(request: Request, game: str) -> None:
    request.reply(manual_screens.manual, {"game": game if game in GAMES else DEFAULT_GAME})


@routes.tap("rules")
def turn_page(request: Request, game: str, key: str, anew: str = "") -> None:
    page = TELEGRAM_GAMES[game].guide.pages().get(key) if game in GAMES else None
    if page is None:
        raise Refusal("unknown_button")
    # A text cannot become a picture, or the other way round. And a made-up button on any other
    # message must not paint over it.
    tapped = Outgoing.objects.filter(chat_id=request.chat.id, message_id=request.message_id)
    in_place = not (page.picture or anew) and tapped.filter(screen="manual").exists()
    show = request.show if in_place else request.reply
    show(manual_screens.manual, {"game": game, "page": key})


@routes.command("practice", Where.ANYWHERE)
def practice_command(request: Request, text: str) -> Answer | None:
    game, _rest = split_game(text)
    if not request.private:
        return Answer(_("Practice is in our private chat."), start=f"practice_{game or ''}")
    practice_link(request, game or "")
    return None


@routes.start("practice")
def practice_link(request: Request, game: str) -> None:
    if game in GAMES:
        start_practice(request, game, "")
    else:
        running = practice.running_in(request.room)
        request.reply(welcome_screens.practice, {"running": running.code if running else ""})


@routes.tap("practice", Where.PRIVATE)
def start_practice(request: Request, game: str, replacing: str) -> None:
    if game not in GAMES:
        raise Refusal("unknown_button")
    if not _asks_first(request, replacing):
        practice.begin(
            request.room, request.player, game, TELEGRAM_GAMES[game].guide.practice_options
        )


@routes.tap("case", Where.PRIVATE)
def start_first_case(request: Request, game: str, replacing: str) -> None:
    if game not in FIRST_CASES:
        raise Refusal("unknown_button")
    if not _asks_first(request, replacing):
        practice.begin_first_case(request.room, request.player, game)


def _asks_first(request: Request, replacing: str) -> bool:
    """Ask before ending a running match, unless the button was the answer to that question."""
    running = practice.running_in(request.room)
    if running is None or running.code == replacing:
        return False
    request.reply(welcome_screens.practice, {"running": running.code})
    return True
