"""The commands that people are told of, in /help and in Telegram's menus."""

from dataclasses import dataclass

from telegrambot.text import N_


@dataclass(frozen=True)
class Listed:
    name: str
    purpose: str


_HELP = Listed("help", N_("What I can do"))
_RULES = Listed("rules", N_("How the games are played"))
_STATS = Listed("stats", N_("My record and achievements"))
_HISTORY = Listed("history", N_("Recent matches"))
_PANEL = Listed("panel", N_("Open the web panel for my groups"))

PLAYING = (
    Listed("new", N_("Open a lobby, as in /new phantom 90s")),
    Listed("schedule", N_("Plan a match, or list the planned ones")),
    Listed("join", N_("Take a seat")),
    Listed("addbot", N_("Add computer players")),
    Listed("begin", N_("Begin the match")),
    Listed("status", N_("Show the board again")),
    Listed("ask", N_("Question, accuse or vouch for a player")),
    Listed("leave", N_("Give up my seat")),
    Listed("notify", N_("Tell me when the next lobby opens")),
    _STATS,
    Listed("top", N_("This group's ranking")),
    _HISTORY,
    _RULES,
    _HELP,
)
HOSTING = (
    Listed("extend", N_("Add time")),
    Listed("collect", N_("Collect the notes early")),
    Listed("pause", N_("Take a break")),
    Listed("resume", N_("End the break")),
    Listed("kick", N_("Remove a player")),
    Listed("abort", N_("Call the match off")),
)
ADMINISTERING = (Listed("settings", N_("This group's language and rules")), _PANEL)
IN_PRIVATE = (
    Listed("me", N_("My matches, my cards and my move")),
    Listed("practice", N_("Try a game against computer players")),
    _RULES,
    _STATS,
    _HISTORY,
    Listed("forge", N_("Forge a Death Note card")),
    Listed("leave", N_("Give up my seat")),
    Listed("language", N_("한국어 / English")),
    _PANEL,
    Listed("forgetme", N_("Erase my name and Telegram id")),
    _HELP,
)
