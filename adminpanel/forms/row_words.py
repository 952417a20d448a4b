"""The words that a match's row shows besides names, so that a search finds those too."""

import operator
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import reduce

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from adminpanel import words
from gamecore.models import Room
from gamecore.queries import spelling
from telegrambot.games.registry import TELEGRAM_GAMES


def meant_by(text: str) -> Q | None:
    """Only whole words count, or `Al` would find every match that was called off."""
    whole_words = re.compile(rf"(?<!\w){spelling.pattern(text)}(?!\w)")
    found = [rows for shown, rows in _phrases() if whole_words.search(str(shown))]
    if re.fullmatch(r"2[0-9]{3}-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            day = date.fromisoformat(text)
            following = start_of(day + timedelta(days=1))
            found.append(Q(shown_date__gte=start_of(day), shown_date__lt=following))
    return reduce(operator.or_, found) if text and found else None


def start_of(day: date) -> datetime:
    return datetime.combine(day, time(), timezone.get_current_timezone())


def _phrases() -> Iterator[tuple[object, Q]]:
    yield words.room(Room(private=True)), Q(room__in=Room.objects.filter(private=True))
    yield _("Voided"), Q(voided=True)
    yield _("Scheduled"), Q(status="lobby", starts_at__isnull=False)
    for status, shown in words.STATUSES.items():
        yield shown, Q(status=status)
    for key, game in TELEGRAM_GAMES.items():
        yield words.game(key), Q(game=key)
        for ending in game.words.endings:
            yield words.ending(ending, key), Q(game=key, ending=ending)
