"""Its names and its manual. From here on, a real game's files are in telegrambot/games/<game>/."""

from telegrambot.games.guide import Choice, Guide, Options, Page
from telegrambot.text import N_, Markup, _
from telegrambot.ui.game_words import GameWords
from tests.example_game.rules import DEFAULT_ROUNDS

WORDS = GameWords(
    emoji="🔢",
    title=N_("Lone Number"),
    pitch=N_("Pick the highest number that nobody else picks."),
    # Only for the codes of `IllegalMove` that a real button can cause.
    refusals={"lone.already_picked": N_("You have already picked in this round.")},
    endings={"most_points": N_("Won on points")},
    messages={"lone.prompt": N_("Prompt"), "lone.reminder": N_("Reminder")},
)


def _pages() -> dict[str, Page]:
    text = _(
        "Each round has a prize of 1 to 3 points, and everybody secretly picks a number. "
        "The highest number that nobody else picked takes the prize. The most points win."
    )
    return {"overview": Page(_("How to play"), text)}


def _settings_text(options: Options) -> Markup:
    return _("Rounds: {rounds}", rounds=options.get("rounds", DEFAULT_ROUNDS))


def _choices(options: Options) -> list[list[Choice]]:
    chosen = options.get("rounds", DEFAULT_ROUNDS)
    return [[Choice(str(rounds), rounds == chosen, "rounds", rounds) for rounds in (3, 5, 7)]]


GUIDE = Guide(
    pages=_pages, practice_options={"rounds": 2}, settings_text=_settings_text, choices=_choices
)
