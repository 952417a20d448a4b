"""Translated labels for stored values. Words about a game come from that game's `GameWords`."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from adminpanel.access import Power
from gamecore.models import Match, Room
from gamecore.refusal import Refusal
from telegrambot import text as bot
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.refusals import explain

STATUSES = {
    "lobby": gettext_lazy("Lobby"),
    "running": gettext_lazy("Running"),
    "paused": gettext_lazy("Paused"),
    "ended": gettext_lazy("Finished"),
    "abandoned": gettext_lazy("Called off"),
}
STAGES = {
    "sign_up": gettext_lazy("Signing up"),
    "heats": gettext_lazy("Heats"),
    "break": gettext_lazy("Before the final"),
    "final": gettext_lazy("Final"),
    "ended": STATUSES["ended"],
    "abandoned": STATUSES["abandoned"],
}
STOP_REASONS = {
    "aborted": gettext_lazy("Aborted"),
    "break": gettext_lazy("Taking a break"),
    "cancelled": gettext_lazy("Cancelled"),
    "new_bot": gettext_lazy("Waiting for the new bot"),
    "deserted": gettext_lazy("Everyone left"),
    "expired": gettext_lazy("Never began"),
    "idle": gettext_lazy("Nobody moved any more"),
    "moved": gettext_lazy("The group moved"),
    "missed": gettext_lazy("The bot was down at the start"),
    "no_final": gettext_lazy("No final was played"),
    "no_room": gettext_lazy("The bot could not write in the group"),
    "one_table": gettext_lazy("Became a single match"),
    "restarted": gettext_lazy("Started again"),
    "room_closed": gettext_lazy("The group was blocked or left"),
    "too_few": gettext_lazy("Too few players"),
    "topic_busy": gettext_lazy("Another match went on too long"),
    "tournament": gettext_lazy("Became a tournament"),
    "unreachable": gettext_lazy("The bot could not write in the group"),
    "voted": gettext_lazy("Aborted by vote"),
}
ABSENCES = {
    "missed": gettext_lazy("Timed out"),
    "unreachable": gettext_lazy("Unreachable"),
    "left": gettext_lazy("Walked out"),
    "kicked": gettext_lazy("Removed"),
    "no_show": gettext_lazy("Never turned up"),
    "retired": gettext_lazy("Left when already out"),
}
VOTES = {"abort": gettext_lazy("Abort the match?"), "kick": gettext_lazy("Remove a player?")}
SETTINGS = {
    "language": gettext_lazy("Language"),
    "time_zone": gettext_lazy("Time zone"),
    "quiet_from": gettext_lazy("Quiet hours start"),
    "quiet_until": gettext_lazy("Quiet hours end"),
    "anyone_may_open": gettext_lazy("Anyone may open a lobby"),
    "public_replays": gettext_lazy("Players get a link to each replay"),
    "graveyard": gettext_lazy("Players who are out can talk to each other"),
    "telegram_id": gettext_lazy("Telegram user ID"),
    "is_active": pgettext_lazy("account", "Active"),
    "is_superuser": gettext_lazy("Owner: every permission"),
    **dict(Power.choices),
}
# Refusals that only the panel meets.
_REFUSALS = {
    "player_forgotten": gettext_lazy(
        "This person asked to be forgotten, so there is no account to ban."
    ),
    "group_is_blocked": gettext_lazy("That group is blocked. Unblock it if it is to play."),
    "too_many_expected": gettext_lazy(
        "%(limit)s groups are listed in advance, which is the limit."
    ),
    "operator_seated": gettext_lazy("Your Telegram account has a seat in this match."),
    "page_outdated": gettext_lazy(
        "The match has moved on since that page was loaded. Nothing changed."
    ),
}


def game(key: str) -> str:
    return bot.plain_text(TELEGRAM_GAMES[key].words.title)


def character(key: str, of_game: str) -> str:
    return bot.plain_text(TELEGRAM_GAMES[of_game].words.characters.get(key, key))


def ending(key: str, of_game: str) -> str:
    return bot.plain_text(TELEGRAM_GAMES[of_game].words.endings.get(key, key)) if key else ""


def rule_settings() -> dict[str, tuple[str, str]]:
    """Each house rule's name as a setting, with its game and its option there."""
    games = TELEGRAM_GAMES.items()
    return {f"rule__{rule}": (key, rule) for key, one in games for rule in one.words.house_rules}


def house_rule(rule: str, of_game: str) -> str:
    known = TELEGRAM_GAMES[of_game].words
    text = bot.plain_text(known.house_rules[rule])
    name = known.house_rule_names.get(rule)
    return f"{bot.plain_text(name)}: {text}" if name else text


def house_rules(match: Match) -> list[str]:
    known = TELEGRAM_GAMES[match.game].words.house_rules
    return [house_rule(rule, match.game) for rule in known if match.options.get(rule)]


def duration(seconds: int) -> str:
    return bot.plain(bot.duration(seconds))


def room(place: Room) -> str:
    return _("Practice") if place.private else place.title


def setting(name: str) -> str:
    kind, _separator, key = name.partition("__")
    if kind == "turn":
        return _("Turn length: %(game)s") % {"game": game(key)}
    if name in rule_settings():
        of_game, rule = rule_settings()[name]
        return f"{game(of_game)} · {house_rule(rule, of_game).rstrip('.')}"
    return str(SETTINGS.get(name, name))


def refusal(refused: Refusal) -> str:
    if refused.code in _REFUSALS:
        return str(_REFUSALS[refused.code]) % refused.details
    return bot.plain(explain(refused))
