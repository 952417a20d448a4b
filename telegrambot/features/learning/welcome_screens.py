"""The first thing that a group or a person sees, and /help."""

from collections.abc import Sequence

from gamecore.games import GAMES
from gamecore.site.languages import language_names
from telegrambot.features.learning import command_list
from telegrambot.games.guide import ListedCommand
from telegrambot.games.registry import FIRST_CASES, TELEGRAM_GAMES, game_title
from telegrambot.text import Markup, _, blocks, bold, current_language, lines, model_notice
from telegrambot.ui import Button, Rows, Scene, Screen, Screens, in_rows, tap
from telegrambot.ui.folding import is_folded
from telegrambot.ui.tournaments import tournament_button

screens = Screens()


def other_languages() -> list[str]:
    return [code for code in language_names() if code != current_language()]


def language_buttons() -> list[Button]:
    return [tap(f"🌐 {language_names()[code]}", "language", code) for code in other_languages()]


def practice_buttons(replacing: str = "") -> list[list[Button]]:
    return [
        *([first_case_button(game, replacing)] for game in FIRST_CASES),
        *([practice_button(game, replacing)] for game in GAMES),
    ]


def first_case_button(game: str, replacing: str = "") -> Button:
    label = _("🔰 First case: {game}", game=_(TELEGRAM_GAMES[game].words.title))
    return tap(label, "case", game, replacing, style="primary")


def practice_button(game: str, replacing: str = "") -> Button:
    label = _("🎓 Practise {game}", game=_(TELEGRAM_GAMES[game].words.title))
    return tap(label, "practice", game, replacing)


def invitation_button(scene: Scene) -> Button:
    return Button(_("Add me to a group"), url=f"https://t.me/{scene.bot_username}?startgroup=play")


@screens.add("welcome")
def welcome(scene: Scene) -> Screen:
    advice = _("Tap a game to open a lobby. If you are too few, computer players fill the chairs.")
    return Screen(blocks(*_introduction(), advice, model_notice()), _group_buttons(scene))


@screens.add("hello")
def hello(scene: Scene) -> Screen:
    advice = _("Play with friends by a link or in a group, or practise here against the computer.")
    newcomer = _("New here? A 🔰 first case teaches you a game in three minutes.")
    text = blocks(*_introduction(), lines(newcomer, advice), model_notice())
    return Screen(text, _private_buttons(scene))


@screens.add("help", long=True)
def help_screen(scene: Scene) -> Screen:
    if scene.private:
        advice = _("Play in a group, or send /new here and invite friends by a link.")
        text = blocks(advice, _listing(command_list.in_private()), model_notice())
        return Screen(text, _private_buttons(scene))
    text = blocks(
        lines(bold(_("For everyone")), _listing(command_list.for_players())),
        lines(bold(_("For the host and admins")), _listing(command_list.FOR_HOSTS)),
        lines(bold(_("For admins")), _listing(command_list.FOR_ADMINS)),
        model_notice(),
    )
    # During a match, no other lobby can be opened.
    in_match = [[tap(_("📖 Rules"), "do", "rules"), tap(_("🏆 Ranking"), "do", "top")]]
    return Screen(text, in_match if is_folded(scene) else _group_buttons(scene), silent=True)


def _introduction() -> list[Markup]:
    return [
        _("🍎 I am Sasin's Shinigami, Ryuk, and I am bored. Shall we play?"),
        *(lines(bold(game_title(game)), _(TELEGRAM_GAMES[game].words.pitch)) for game in GAMES),
    ]


def _listing(commands: Sequence[ListedCommand]) -> Markup:
    return lines(*(f"/{command.name} · " + _(command.purpose) for command in commands))


def _group_buttons(scene: Scene) -> Rows:
    return [
        *([tap(game_title(game), "new", game, style="primary")] for game in GAMES),
        [tournament_button()],
        [tap(_("📖 Rules"), "do", "rules"), tap(_("🗓 Plan a match"), "do", "schedule")],
        [scene.link(_("🎓 Practise alone"), "practice_"), tap(_("🏆 Ranking"), "do", "top")],
        *in_rows([tap(_("⚙️ Settings"), "do", "settings"), *language_buttons()], 2),
    ]


def _private_buttons(scene: Scene) -> Rows:
    return [
        *practice_buttons(),
        [tap(_("🔗 Play with friends, no group needed"), "friends", style="success")],
        [invitation_button(scene)],
        *in_rows([tap(_("📖 Rules"), "do", "rules"), *language_buttons()], 2),
    ]


@screens.add("practice")
def practice(scene: Scene) -> Screen:
    running = scene.params.get("running", "")
    if not running:
        text = lines(
            _("Which game? You play against computer players, with a hint at each step."),
            _("New here? A 🔰 first case teaches you a game in three minutes."),
        )
        return Screen(text, practice_buttons())
    return Screen(
        _("You are in the middle of a practice match. Go on with it, or start a new one."),
        [[tap(_("▶️ Go on"), "me", running, style="success")], *practice_buttons(running)],
    )
