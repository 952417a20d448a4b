"""The commands that people are told of, in /help and in Telegram's menus."""

from telegrambot.games.guide import ListedCommand
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.text import N_
from telegrambot.ui import live_table

_HELP = ListedCommand("help", N_("What I can do"))
_RULES = ListedCommand("rules", N_("How the games are played"))
_STATS = ListedCommand("stats", N_("My record and achievements"))
_HISTORY = ListedCommand("history", N_("Recent matches"))
_LEAVE = ListedCommand("leave", N_("Give up my seat"))
_WATCH = ListedCommand("watch", N_("Watch a match, and guess along"))
_FEEDBACK = ListedCommand("feedback", N_("Write to the bot's operator"))
_PANEL = ListedCommand("panel", N_("Open the web panel for my groups"))

FOR_HOSTS = (
    ListedCommand("extend", N_("Add time")),
    ListedCommand("collect", N_("Collect the notes early")),
    ListedCommand("pause", N_("Take a break")),
    ListedCommand("resume", N_("End the break")),
    ListedCommand("kick", N_("Remove a player")),
    ListedCommand("abort", N_("Call the match off")),
)
FOR_ADMINS = (ListedCommand("settings", N_("This group's language and rules")), _PANEL)


def for_players() -> list[ListedCommand]:
    return [
        ListedCommand("new", N_("Open a lobby, as in /new phantom 90s")),
        ListedCommand("tournament", N_("A Phantom tournament for 5 to 16 people")),
        ListedCommand("schedule", N_("Plan a match, or list the planned ones")),
        ListedCommand("join", N_("Take a seat")),
        ListedCommand("addbot", N_("Add computer players")),
        ListedCommand("begin", N_("Begin the match")),
        ListedCommand("status", N_("Show the board again")),
        _WATCH,
        *_table(),
        ListedCommand("ask", N_("Question, accuse or vouch for a player")),
        *_of_games("group"),
        _LEAVE,
        ListedCommand("notify", N_("Tell me when the next lobby opens")),
        _STATS,
        ListedCommand("top", N_("This group's ranking")),
        _HISTORY,
        _RULES,
        _FEEDBACK,
        _HELP,
    ]


def in_private() -> list[ListedCommand]:
    return [
        ListedCommand("me", N_("My matches, my cards and my move")),
        ListedCommand("new", N_("Open a table, and invite friends by a link")),
        *_table(),
        _WATCH,
        ListedCommand("practice", N_("Try a game: a guided first case, or free practice")),
        _RULES,
        _STATS,
        _HISTORY,
        *_of_games("private"),
        _LEAVE,
        ListedCommand("language", N_("한국어 / English / 日本語")),
        _PANEL,
        _FEEDBACK,
        ListedCommand("forgetme", N_("Erase my name and Telegram id")),
        _HELP,
    ]


def _table() -> list[ListedCommand]:
    return [ListedCommand("table", N_("Open the live table"))] if live_table.is_offered() else []


def _of_games(chat: str) -> list[ListedCommand]:
    commands = (command for game in TELEGRAM_GAMES.values() for command in game.commands)
    return [command for command in commands if command.listed_in == chat]
