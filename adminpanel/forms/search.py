"""The filters above the lists."""

from datetime import date, datetime, time, timedelta
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from adminpanel import words
from gamecore.games import GAMES
from gamecore.queries.history import Criteria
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


class MatchFilter(SearchForm):
    game = forms.ChoiceField(
        label=gettext_lazy("Game"),
        required=False,
        choices=lambda: [*_ANY, *((game, words.game(game)) for game in GAMES)],
    )
    status = forms.ChoiceField(
        label=gettext_lazy("Status"),
        required=False,
        choices=[*_ANY, *words.STATUSES.items(), ("voided", gettext_lazy("Voided"))],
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
            game=chosen["game"],
            status="" if voided else chosen["status"],
            voided=voided or None,
            ending=chosen["ending"],
            since=chosen["since"] and _start_of(chosen["since"]),
            before=chosen["until"] and _start_of(chosen["until"] + timedelta(days=1)),
            room=chosen["room"],
            player=chosen["player"],
        )


def _endings() -> list[tuple[str, str]]:
    games = TELEGRAM_GAMES.items()
    return [(key, words.ending(key, name)) for name, game in games for key in game.words.endings]


def _start_of(day: date) -> datetime:
    return datetime.combine(day, time(), timezone.get_current_timezone())
