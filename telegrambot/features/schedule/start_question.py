"""A question about a start: what it asks, how it is stored, and how it is drawn."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Any

from django.utils import timezone

from gamecore.models import Room
from gamecore.timing.zones import zone_label
from telegrambot.features.schedule import pickers
from telegrambot.text import Markup, _, lines, listed, local_moment, with_zone
from telegrambot.ui import Rows

PAGES = ("days", "day", "half", "which")


@dataclass
class Question:
    """What is being asked. It is stored in the params of the message that asks it."""

    step: str = "days"
    value: int = 0
    """For `days` the page, and for `day` and `half` the day's ordinal."""
    choices: list[int] = field(default_factory=list)
    """For `which`: moments, as buttons carry them."""
    clocks: list[str] = field(default_factory=list)
    """For `days`: the times of day that were understood, as HH:MM."""
    unread: bool = False
    """Some of what was typed meant nothing."""

    @property
    def day(self) -> date | None:
        return date.fromordinal(self.value) if self.step in ("day", "half") else None


def stored(params: Mapping[str, Any], step: str) -> Question:
    """The question that a message's params ask. On any other page, it is the first one."""
    if step not in PAGES:
        return Question()
    kept = {name: params[name] for name in vars(Question()) if name in params}
    return replace(Question(**kept), step=step)


def draw(question: Question, room: Room, make: pickers.MakeButton) -> tuple[Markup, Rows]:
    text, rows = _page(question, room, make)
    return lines(_("I could not read all of that.") if question.unread else None, text), rows


def _page(question: Question, room: Room, make: pickers.MakeButton) -> tuple[Markup, Rows]:
    zone = zone_label(room.zone)
    another = [make(_("Another time"), "anytime", 0)]
    if day := question.day:
        text = _("What time on {day} ({zone})?", day=pickers.day_name(day), zone=zone)
        return text, pickers.hour_buttons(room, day, make, half=question.step == "half")
    if question.step == "which":
        text = _("Which do you mean?") if question.choices[1:] else _("Do you mean this?")
        return with_zone(text, room.zone), [*_choices(question, room, make), another]
    today = timezone.localdate(timezone=room.zone)
    days = pickers.day_buttons(room, today, question.value, make, "day")
    if question.clocks:
        text = _("On which day, at {times} ({zone})?", times=listed(question.clocks), zone=zone)
        return text, [*days, another]
    return _("Which day ({zone})? You can also reply with a time, as in fri 9pm.", zone=zone), days


def _choices(question: Question, room: Room, make: pickers.MakeButton) -> Rows:
    choices = [datetime.fromtimestamp(minute * 60, room.zone) for minute in question.choices]
    labels = [local_moment(choice, room.zone) for choice in choices]
    # An hour that daylight saving repeats reads the same both times.
    alike = len(set(labels)) < len(labels)
    return [
        [make(label + f" {choice:%Z}" if alike else label, "at", minute)]
        for label, choice, minute in zip(labels, choices, question.choices, strict=True)
    ]
