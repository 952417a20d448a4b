"""A room's settings."""

from datetime import time
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from adminpanel import words
from adminpanel.forms.left_open import SHOWN, ShownField, with_changes
from gamecore.actions.community import room_settings, room_times
from gamecore.actions.gathering import lobby
from gamecore.games import GAMES
from gamecore.models import Room
from gamecore.site.languages import language_names, listed_language
from gamecore.timing.durations import parse_duration
from gamecore.timing.errors import TimeError
from gamecore.timing.pace import MAX_QUIET_HOURS, Pace, QuietHours
from gamecore.timing.zones import parse_zone, zone_label

_PLAIN = ("language", "anyone_may_open", "public_replays", "graveyard")
_TURNS = {f"turn__{game}": game for game in GAMES}


class TurnField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, int):
            return value
        # The panel's wording drops the smallest units of a length such as 1 h 5 s.
        shown = words.duration(value)
        return shown if parse_duration(shown) == value else str(value)

    def clean(self, value: Any) -> int:
        try:
            return Pace(parse_duration(super().clean(value))).seconds
        except TimeError:
            text = _("Give a length from 15 seconds to 7 days, such as 90s, 3m or 12h.")
            raise forms.ValidationError(text) from None


class ClockField(forms.TimeField):
    widget = forms.TimeInput({"type": "time"})

    def clean(self, value: Any) -> str:
        clock = super().clean(value)
        return "" if clock is None else f"{clock:%H:%M}"


class RoomForm(forms.Form):
    language = forms.ChoiceField(choices=language_names)
    time_zone = forms.CharField(
        required=False, max_length=64, help_text=gettext_lazy("A city or a zone: Seoul, UTC+9.")
    )
    quiet_from = ClockField(
        required=False, help_text=gettext_lazy("Slow matches have no deadline in quiet hours.")
    )
    quiet_until = ClockField(required=False)
    anyone_may_open = forms.BooleanField(required=False)
    public_replays = forms.BooleanField(required=False)
    graveyard = forms.BooleanField(required=False)

    def __init__(self, room: Room, data: Any = None) -> None:
        super().__init__(data, initial=settings_of(room))
        self.room = room
        for name in _TURNS:
            self.fields[name] = TurnField(max_length=40)
        for name in words.rule_settings():
            self.fields[name] = forms.BooleanField(required=False)
        for name, field in self.fields.items():
            field.label = words.setting(name)
        self.fields["anyone_may_open"].disabled = room.by_invitation  # It has no admins.
        self.fields[SHOWN] = ShownField(self.initial)
        self.order_fields(["language", "time_zone", "quiet_from", "quiet_until", *_TURNS])

    def clean_time_zone(self) -> str:
        typed = self.cleaned_data["time_zone"]
        try:
            return zone_label(parse_zone(typed, as_typed=True) if typed else self.room.time_zone)
        except TimeError:
            text = _("That names no single time zone. Try a name such as Asia/Seoul.")
            raise forms.ValidationError(text) from None

    def clean(self) -> None:
        if "quiet_from" in self.cleaned_data and "quiet_until" in self.cleaned_data:
            try:
                self._quiet_hours()
            except ValueError:
                text = _("Quiet hours need a start and an end, at most %(hours)s hours apart.")
                self.add_error("quiet_until", text % {"hours": MAX_QUIET_HOURS})

    def save(self, room: Room) -> None:
        """Only what was changed in the form, to the room as it is under its lock."""
        before = settings_of(room)
        chosen = with_changes(self, before)
        plain = {name: chosen[name] for name in _PLAIN if chosen[name] != before[name]}
        room_settings.change(room, **plain)
        for name, game in _TURNS.items():
            if chosen[name] != before[name]:
                room_settings.set_turn_length(room, game, chosen[name])
        for name, (game, rule) in words.rule_settings().items():
            if chosen[name] != before[name]:
                room_settings.set_option(room, game, rule, chosen[name])
        if chosen["time_zone"] != before["time_zone"]:
            room_times.set_zone(room, parse_zone(chosen["time_zone"], as_typed=True))
        # Both ends from the form, since one of each might make no valid pair.
        if any(chosen[end] != before[end] for end in ("quiet_from", "quiet_until")):
            room_times.set_quiet_hours(room, self._quiet_hours())

    def _quiet_hours(self) -> QuietHours | None:
        ends = self.cleaned_data["quiet_from"], self.cleaned_data["quiet_until"]
        return QuietHours(*map(time.fromisoformat, ends)) if any(ends) else None


def settings_of(room: Room) -> dict[str, Any]:
    quiet = room.quiet_hours
    return {
        **{name: getattr(room, name) for name in _PLAIN},
        "time_zone": zone_label(room.time_zone),
        "language": listed_language(room.language),
        "quiet_from": f"{quiet.start:%H:%M}" if quiet else "",
        "quiet_until": f"{quiet.end:%H:%M}" if quiet else "",
        **{name: lobby.default_pace(room, game).seconds for name, game in _TURNS.items()},
        **{
            name: bool(room.options.get(game, {}).get(rule))
            for name, (game, rule) in words.rule_settings().items()
        },
    }
