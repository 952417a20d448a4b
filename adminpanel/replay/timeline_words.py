"""Labels for the timeline's entries. One of an unknown kind shows as it is stored."""

from collections.abc import Iterator, Mapping, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from adminpanel import words
from gamecore.models import TimelineEntry
from gamecore.refusal import Refusal
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.text import plain_text

PLAYER_KEYS = ("by", "player", "former")
"""The keys of an entry's data that hold a player's id."""

_KINDS = {
    "delivered": (gettext_lazy("Delivered"), "good"),
    "delayed": (gettext_lazy("Delivery delayed"), "warn"),
    "undelivered": (gettext_lazy("Not delivered"), "bad"),
    "refused": (gettext_lazy("Tap refused"), "bad"),
    "warning": (gettext_lazy("Deadline warning"), ""),
    "missed": (gettext_lazy("Missed the deadline"), "warn"),
    "timed_out": (gettext_lazy("Time ran out"), "warn"),
    "taken_over": (gettext_lazy("A computer took the seat"), "warn"),
    "taken_back": (gettext_lazy("Took the seat back"), "good"),
    "host_changed": (gettext_lazy("New host"), ""),
    "kicked": (gettext_lazy("Removed from the match"), "bad"),
    "replaced": (gettext_lazy("Seat handed over"), "warn"),
    "extended": (gettext_lazy("Deadline extended"), ""),
    "hurried": (gettext_lazy("Deadline brought forward"), ""),
    "collected": (gettext_lazy("Collected early"), ""),
    "paused": (gettext_lazy("Match paused"), "warn"),
    "resumed": (gettext_lazy("Match resumed"), "good"),
    "break_over": (gettext_lazy("The break ran out"), ""),
    "outage": (gettext_lazy("Outage"), "bad"),
    "stopping": (gettext_lazy("The bot was stopped"), "warn"),
    "maintenance": (gettext_lazy("Held for maintenance"), "warn"),
    "maintenance_over": (gettext_lazy("Released after maintenance"), ""),
    "room_lost": (gettext_lazy("The bot lost the group"), "bad"),
    "room_regained": (gettext_lazy("The bot regained the group"), "good"),
    "new_bot": (gettext_lazy("Waiting for the new bot"), "warn"),
    "topic_lost": (gettext_lazy("The topic was closed"), "warn"),
    "aborted": (gettext_lazy("Match aborted"), "bad"),
    "abandoned": (gettext_lazy("Ended with no result"), "bad"),
    "secrets_seen": (gettext_lazy("Secrets opened"), "warn"),
    "vote_opened": (gettext_lazy("Vote opened"), ""),
    "vote_passed": (gettext_lazy("Vote passed"), ""),
    "vote_failed": (gettext_lazy("Vote failed"), ""),
    "chaired": (gettext_lazy("A person took the Shinigami's chair"), ""),
    "bot_takes_chair": (gettext_lazy("The bot took the Shinigami's chair"), "warn"),
    "chair_dealt": (gettext_lazy("The Shinigami dealt"), ""),
    "speech": (gettext_lazy("The Shinigami spoke"), ""),
    "confirm": (gettext_lazy("Players asked to confirm"), ""),
    "start_moved": (gettext_lazy("Start moved"), ""),
    "start_put_off": (gettext_lazy("Start put off"), ""),
    "preset_replaced": (gettext_lazy("Rules changed to fit the table"), ""),
    "ready": (gettext_lazy("Ready"), "good"),
    "unready": (gettext_lazy("No longer ready"), ""),
    "idle": (gettext_lazy("Nobody has moved for a long time"), "warn"),
    "series_over": (gettext_lazy("The weekly series ended"), ""),
    "start_called_off": (gettext_lazy("Start called off"), "bad"),
    "vote": (gettext_lazy("The table was asked to vote"), ""),
    "paper": (gettext_lazy("The daily paper came out"), ""),
    "time_called": (gettext_lazy("The tournament's time limit was reached"), ""),
    "last_day": (gettext_lazy("The last day ended"), ""),
}
_SCREENS = {"match_over": gettext_lazy("Word that the match is over")}
_WHYS = words.STOP_REASONS | words.ABSENCES | {"stalled": gettext_lazy("They did not act in time")}
# By verb. A game names its own buttons.
_BUTTONS = {
    "abort": gettext_lazy("Abort the match"),
    "ballot": gettext_lazy("An accusation"),
    "begin": gettext_lazy("Begin"),
    "collect": gettext_lazy("Collect early"),
    "diary": gettext_lazy("Diary line"),
    "extend": gettext_lazy("Extend"),
    "join": gettext_lazy("Join"),
    "kick": gettext_lazy("Remove"),
    "kira": gettext_lazy("A guess"),
    "me": gettext_lazy("My cards"),
    "pause": gettext_lazy("Pause"),
    "resume": gettext_lazy("Resume"),
    "vote": gettext_lazy("A vote"),
    **dict.fromkeys(("answer", "reply"), gettext_lazy("An answer")),
    **dict.fromkeys(("ask", "say", "topic", "whom"), gettext_lazy("A question")),
    **dict.fromkeys(("forge", "forged", "forgery"), gettext_lazy("A forgery")),
    **dict.fromkeys(("leave", "quit", "gone"), gettext_lazy("Leave")),
}


def heading(entry: TimelineEntry) -> tuple[str, str]:
    """What happened, and the tone of its badge."""
    text, tone = _KINDS.get(entry.kind, (entry.kind, ""))
    if entry.data.get("typed"):
        text = _("Command refused")
    return str(text), tone


def detail(entry: TimelineEntry, names: Mapping[int, str], labels: Sequence[str] = ()) -> str:
    """`names` are by player id, and `labels` by seat as they were at the time."""
    if entry.kind not in _KINDS:
        return " · ".join(f"{key}: {value}" for key, value in entry.data.items())
    return " · ".join(map(str, _details(entry, names, labels)))


def _details(
    entry: TimelineEntry, names: Mapping[int, str], labels: Sequence[str]
) -> Iterator[object]:
    data = entry.data
    if screen := data.get("screen"):
        known = dict(
            item for game in TELEGRAM_GAMES.values() for item in game.words.messages.items()
        )
        yield plain_text(known[screen]) if screen in known else _SCREENS.get(screen, _("A message"))
    if "button" in data and (button := _button(entry, labels)):
        yield _("Button: %(button)s") % {"button": button}
    if "late" in data:
        yield _lateness(data["late"])
    if code := data.get("code"):
        yield _refusal(code)
    if reason := data.get("reason"):
        yield words.STOP_REASONS.get(reason, reason)
    if why := data.get("why"):
        yield _WHYS.get(why, why)
    if question := data.get("question"):
        yield words.VOTES.get(question, question)
    if seconds := data.get("seconds"):
        yield words.duration(round(seconds))
    if "ayes" in data:
        yield _("%(ayes)s for, %(noes)s against") % data
    if people := [names[data[key]] for key in ("former", "player") if data.get(key) in names]:
        yield " → ".join([data["computer"], *people] if "computer" in data else people)
    if "operator" in data:
        yield _("by an operator")
    elif data.get("by") in names:
        yield _("by %(name)s") % {"name": names[data["by"]]}


def _button(entry: TimelineEntry, labels: Sequence[str]) -> object:
    verb, *arguments = entry.data["button"]
    if verb == "g":
        return TELEGRAM_GAMES[entry.match.game].drawing.describe_button(arguments, labels)
    if verb == "ready":
        return _("I need more time") if arguments == ["0"] else _("Ready")
    return _BUTTONS.get(verb)


def _lateness(seconds: float) -> str:
    if seconds < 60:
        return _("%(seconds)s s late") % {"seconds": f"{seconds:.1f}"}
    return _("%(length)s too late") % {"length": words.duration(round(seconds))}


def _refusal(code: str) -> str:
    """Only the code is kept, so the blanks in its wording stay blank."""
    blanks: dict[str, str] = {}
    while True:
        try:
            return words.refusal(Refusal(code, **blanks))
        except KeyError as missing:
            if missing.args[0] in blanks:
                raise
            blanks[missing.args[0]] = "…"
