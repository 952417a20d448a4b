"""The filters above the lists."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from adminpanel import words
from adminpanel.forms.row_words import meant_by, start_of
from gamecore.games import GAMES
from gamecore.queries.history import IN_PLAY, Criteria
from telegrambot.games.registry import TELEGRAM_GAMES

SEARCH_LIMIT = 64
MAX_ID = 2**63 - 1
_ANY = [("", gettext_lazy("All"))]


class DayField(forms.DateField):
    default_validators = [MinValueValidator(date(2000, 1, 1)), MaxValueValidator(date(2999, 1, 1))]
    widget = forms.DateInput({"type": "date"})


class SearchForm(forms.Form):
    q = forms.CharField(
        label=gettext_lazy("Search"),
        required=False,
        max_length=SEARCH_LIMIT,
        widget=forms.SearchInput,
    )


class RoomFilter(forms.Form):
    room = forms.IntegerField(required=False, min_value=1, max_value=MAX_ID)


class MatchFilter(SearchForm):
    game = forms.ChoiceField(
        label=gettext_lazy("Game"),
        required=False,
        choices=lambda: [*_ANY, *((game, words.game(game)) for game in GAMES)],
    )
    status = forms.ChoiceField(
        label=gettext_lazy("Status"),
        required=False,
        choices=[
            *_ANY,
            (IN_PLAY, gettext_lazy("In play now")),
            *words.STATUSES.items(),
            ("voided", gettext_lazy("Voided")),
        ],
    )
    ending = forms.ChoiceField(
        label=gettext_lazy("Ending"), required=False, choices=lambda: [*_ANY, *_endings()]
    )
    since = DayField(label=gettext_lazy("From"), required=False)
    until = DayField(label=gettext_lazy("To"), required=False)
    room = forms.IntegerField(
        label=gettext_lazy("Room"), required=False, min_value=1, max_value=MAX_ID
    )
    player = forms.IntegerField(
        label=gettext_lazy("Player"), required=False, min_value=1, max_value=MAX_ID
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["q"].widget.attrs["placeholder"] = _("Player, room or match code")

    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", _("The last day is before the first."))

    def criteria(self) -> Criteria:
        chosen = self.cleaned_data
        voided = chosen["status"] == "voided"
        return Criteria(
            text=chosen["q"],
            also=meant_by(chosen["q"]),
            game=chosen["game"],
            status="" if voided else chosen["status"],
            voided=voided or None,
            ending=chosen["ending"],
            since=chosen["since"] and start_of(chosen["since"]),
            before=chosen["until"] and start_of(chosen["until"] + timedelta(days=1)),
            room=chosen["room"],
            player=chosen["player"],
        )

    def as_logged(self) -> dict[str, str]:
        """For the audit log, which has its own places for the room and the player."""
        chosen = self.cleaned_data.items()
        return {
            name: str(value) for name, value in chosen if value and name not in ("room", "player")
        }


def describe_filter(logged: Mapping[str, str]) -> list[str]:
    def line(name: str, field: forms.Field) -> str:
        choices: dict[str, object] = dict(getattr(field, "choices", ()))
        return f"{field.label}: {choices.get(logged[name], logged[name])}"

    return [line(name, field) for name, field in MatchFilter().fields.items() if name in logged]


def _endings() -> list[tuple[str, str]]:
    games = TELEGRAM_GAMES.items()
    return [(key, words.ending(key, name)) for name, game in games for key in game.words.endings]
