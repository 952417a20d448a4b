"""The line that gives an evening's standings."""

from collections.abc import Sequence
from itertools import groupby

from django.db.models import Q

from gamecore.db.prepared import Prepared
from gamecore.models import Match
from gamecore.queries import evenings
from gamecore.queries.leaders import Leaders, Standing
from telegrambot.models import Outgoing
from telegrambot.text import Markup, _, bold, dotted, in_a_line, listed, ngettext

NAMES_IN_A_LINE = 6

_steps_to_come = Prepared(
    lambda: (
        Outgoing.objects.filter(status=Outgoing.Status.PENDING, message_id=None)
        # In private, a row with no pause is only a note that follows the reveal.
        .filter(Q(pause__gt=0) | Q(pause=0, player=None))
        .values_list("match")
    )
)


def tonight_line(match: Match) -> Markup | None:
    """As things stood when this match ended. None if it is part of no evening."""
    evening = evenings.of_match(match)
    if evening is None:
        return None
    # Another table may have ended first, and still be in the middle of its reveal.
    untold = {other for (other,) in _steps_to_come.rows()} - {match.pk}
    return standings_line(evenings.leaders_of(evening, until=match.ended_at, without=untold))


def standings_line(leaders: Leaders) -> Markup | None:
    if not leaders.matches:
        return None
    title = ngettext(
        "🌙 Tonight, after {count} match:", "🌙 Tonight, after {count} matches:", leaders.matches
    )
    return in_a_line(bold(title), _by_wins(leaders.winners) or _("nobody has won yet"))


def in_wins(wins: int) -> Markup:
    return ngettext("{count} win", "{count} wins", wins)


def names_of(standings: Sequence[Standing], most: int = NAMES_IN_A_LINE) -> Markup:
    named = listed(standing.player.name for standing in standings[:most])
    more = len(standings) - most
    return _("{names} and {count} more", names=named, count=more) if more > 0 else named


def _by_wins(winners: Sequence[Standing]) -> Markup:
    parts, room = [], NAMES_IN_A_LINE
    for wins, group in groupby(winners, lambda standing: standing.wins):
        level = list(group)
        parts.append(_("{names} ({wins})", names=names_of(level, room), wins=in_wins(wins)))
        room -= len(level)
        if room <= 0:
            break
    return dotted(*parts)
