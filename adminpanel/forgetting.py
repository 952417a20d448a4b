"""When a person asks to be forgotten, erases their name from the audit log's reasons and searches.

An operator's linked account stays, or this would be a way around the rule on secrets.
"""

import re
from functools import cache

from django.db.models import Q, QuerySet
from django.utils import translation

from adminpanel.models import AuditEntry
from gamecore import mentions
from gamecore.actions.community import forgetting
from gamecore.actions.community.bans import REASON_LIMIT
from gamecore.models import Erasure
from gamecore.queries import spelling
from gamecore.queries.holders import of_match, prefetched
from gamecore.site.languages import language_names


def _about_them(erasure: Erasure) -> Q:
    about_their_match = Q(player=None) & forgetting.took_part(erasure.player_id, "match")
    reasons = (Q(player=erasure.player_id) | about_their_match) & ~Q(reason="")
    return reasons | Q(details__filter__has_key="q")


@forgetting.erases(AuditEntry, _about_them, cost=60)
def _erase_from_reasons(erasure: Erasure, entries: QuerySet[AuditEntry]) -> None:
    for entry in entries.select_related("match").prefetch_related(prefetched("match__seats")):
        if not entry.reason:
            _erase_from_search(erasure, entry)
            continue
        names, others = forgetting.identifiers(erasure), set()
        if entry.match:
            seats = of_match(entry.match)
            others = {seat.label for seat in seats if seat.player_id != erasure.player_id}
        if entry.match and entry.player_id is None:
            # In a note on a match, "L" is the character and "1" a turn, whoever goes by them.
            names = mentions.distinctive(names) | ({str(erasure.telegram_id)} & names)
            others |= _characters(entry.match.game)
        reason = mentions.without(names, entry.reason, sparing=others)[:REASON_LIMIT]
        if reason != entry.reason:
            entries.filter(pk=entry.pk).update(reason=reason)


def _erase_from_search(erasure: Erasure, export: AuditEntry) -> None:
    """An export's search goes whole if it found one of their names, or holds one."""
    text, names = export.details["filter"]["q"], forgetting.identifiers(erasure)
    found_them = any(re.search(spelling.pattern(text), name) for name in names)
    if found_them or mentions.without(names, text) != text:
        export.details["filter"]["q"] = forgetting.ANONYMOUS
        export.save(update_fields=["details"])


@cache
def _characters(game: str) -> set[str]:
    # Here, so that a process that shows no screen does not load them all as it starts.
    from telegrambot.games.registry import TELEGRAM_GAMES
    from telegrambot.text import plain_text

    names: set[str] = set()
    for language in language_names():
        with translation.override(language):
            names.update(map(plain_text, TELEGRAM_GAMES[game].words.characters.values()))
    return names
