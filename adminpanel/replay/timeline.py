"""The admins' list under the replay: messages, taps, moves and events, in order of time."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q
from django.utils.translation import gettext as _

from adminpanel.replay import timeline_words
from gamecore.models import Match, MatchMove, Player, TimelineEntry
from gamecore.queries.claims import TALK
from gamecore.queries.holders import Seating
from gamecore.rules.base import Onlooker, Viewer
from telegrambot.games.drawing import Played
from telegrambot.games.registry import TELEGRAM_GAMES

MAX_ROWS = 200


@dataclass(frozen=True)
class Row:
    at: datetime
    who: str
    what: str
    detail: str
    tone: str


@dataclass(frozen=True)
class Timeline:
    rows: Sequence[Row]
    whole_match: bool
    truncated: bool


def timeline_of(
    match: Match,
    seating: Seating,
    moves: Sequence[Played],
    viewer: Viewer,
    phases: range | None,
) -> Timeline:
    """The rows that concern the viewer, in these phases or, for None, in the whole match."""
    entries = match.timeline.exclude(kind__in=TALK).order_by("created_at", "id")
    numbered = list(enumerate(moves, 1))
    if phases is not None:
        entries = entries.filter(phase__gte=phases.start, phase__lt=phases.stop)
        numbered = [(number, move) for number, move in numbered if move.phase in phases]
    if isinstance(viewer, int):
        entries = entries.filter(Q(seat=seating.seats[viewer]) | Q(seat=None) | Q(public=True))
    elif viewer is Onlooker.GROUP:
        entries = entries.filter(public=True)
    rows = _entry_rows(list(entries[: MAX_ROWS + 1]), seating)
    rows += _move_rows(match, seating, numbered, viewer)
    rows.sort(key=lambda row: row.at)
    return Timeline(rows[:MAX_ROWS], whole_match=phases is None, truncated=len(rows) > MAX_ROWS)


def _entry_rows(entries: Sequence[TimelineEntry], seating: Seating) -> list[Row]:
    ids = {entry.data.get(key) for entry in entries for key in timeline_words.PLAYER_KEYS} - {None}
    names = dict(Player.objects.filter(pk__in=ids).values_list("pk", "name"))
    # Unlike names, the labels at one table all differ.
    names |= {holder.player_id: holder.label for holder in seating.holders if holder.player_id}
    rows = []
    for entry in entries:
        what, tone = timeline_words.heading(entry)
        labels = seating.labels_at(entry) if "button" in entry.data else ()
        holder, detail = seating.subject_of(entry), timeline_words.detail(entry, names, labels)
        rows.append(Row(entry.created_at, holder.label if holder else "", what, detail, tone))
    return rows


def _move_rows(
    match: Match, seating: Seating, moves: Sequence[tuple[int, Played]], viewer: Viewer
) -> list[Row]:
    drawing = TELEGRAM_GAMES[match.game].drawing
    headings: dict[str, str] = {
        MatchMove.Source.PERSON: _("Moved"),
        MatchMove.Source.COMPUTER: _("Computer's move"),
        MatchMove.Source.TIMEOUT: _("Moved for them"),
        MatchMove.Source.HOST: _("Closed"),
    }
    rows: list[Row] = []
    moved = set()
    for number, move in moves:
        aside = match.rules.is_side_move(move.data)
        seen = aside or move.seat in (None, viewer) or viewer is Onlooker.ALL_SEEING
        if move.source not in headings or not seen:
            continue
        if len(rows) > MAX_ROWS:
            break
        labels = seating.labels_during(number, number)
        who = "" if move.seat is None else labels[move.seat]
        again = move.seat is not None and (move.phase, who, aside) in moved
        moved.add((move.phase, who, aside))
        what = _("Rewrote") if again else headings[move.source]
        rows.append(Row(move.at, who, what, drawing.describe(move.data, labels), "info"))
    return rows
