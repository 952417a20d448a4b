"""What the table itself refuses, with its words and its HTTP status."""

from django.utils import translation

from gamecore.refusal import Refusal
from telegrambot.refusals import explain
from telegrambot.text import N_, plain, plain_text

# A page that gets a status of 429 or more tries again by itself.
PROBLEMS = {
    "table.unreadable": (400, N_("I do not know that button.")),
    "table.unknown_visitor": (401, N_("Open the table with its button in Telegram.")),
    "table.expired": (401, N_("This page has been open too long. Open it again from the chat.")),
    "table.unknown_guest": (401, N_("Open the link that the host gave you, and enter your name.")),
    "table.unknown_screen": (
        401,
        N_("This link shows no match. Get a new one with 📺 Big screen, in the table's menu."),
    ),
    "table.removed": (403, N_("You were removed from this match.")),
    "table.only_watching": (403, N_("The big screen only shows the match.")),
    "table.lobby_only": (409, N_("A guest can join only before the match begins.")),
    "table.not_yours": (
        403,
        N_("A table is only for its own group. If you are a member, tap Join there first."),
    ),
    "table.open_elsewhere": (409, N_("You have opened too many tables, so this one has closed.")),
    "table.too_large": (413, N_("That is too much to send at once.")),
    "table.too_fast": (429, N_("Too many taps. Wait a moment, then try again.")),
    "table.too_many_here": (429, N_("Too many tables are open on this network.")),
    "table.too_many_guests": (
        429,
        N_("Too many guests have come from this network. Try again in a minute."),
    ),
    "table.failed": (500, N_("That went wrong on my side, and nothing has changed.")),
    "table.not_drawn": (500, N_("I could not draw the table. You can play on in the chat.")),
    "table.busy": (503, N_("I cannot be reached just now. Try again in a moment.")),
}
# The chat's words for these speak of messages.
_REWORDED = {
    "stale": N_("The match has moved on, so that did not count."),
    "lobby_already_open": N_("A lobby is open already."),
    "move_before_ready": N_("Write your note first, or pass."),
}


def status_of(refusal: Refusal) -> int:
    return PROBLEMS[refusal.code][0] if refusal.code in PROBLEMS else 409


def reason_for(refusal: Refusal, language: str) -> str:
    own = PROBLEMS[refusal.code][1] if refusal.code in PROBLEMS else _REWORDED.get(refusal.code)
    with translation.override(language):
        return plain_text(own) if own else plain(explain(refusal))
