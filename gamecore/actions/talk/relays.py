"""Passing what somebody types on to a circle. `queries.circles` says who is in each."""

from datetime import timedelta

from django.utils import timezone

from gamecore import names
from gamecore.db.transaction import writing
from gamecore.models import Ban, Player, RelayLine, RelayMute
from gamecore.presenter import presenter
from gamecore.queries import circles
from gamecore.refusal import Refusal
from gamecore.table import Table

LINE_LIMIT = 300
MOST_LINES = 8
WITHIN_SECONDS = 30
KEPT = timedelta(days=7)
PRUNED_AT_A_TIME = 2000


def say(table: Table, player: Player, circle: str, text: str) -> RelayLine:
    """Whoever speaks wants the answers, so this also unmutes the circle for them."""
    if Ban.objects.filter(key=Ban.key_for(player.telegram_id)).exists():
        raise Refusal("banned")
    if not circles.writes(table, circle, player):
        listens = table.match.live and player in circles.readers(table, circle)
        raise Refusal("relay_read_only" if listens else "relay_closed")
    words = cleaned(text)
    lately = timezone.now() - timedelta(seconds=WITHIN_SECONDS)
    if player.relay_lines.filter(created_at__gt=lately).count() >= MOST_LINES:
        raise Refusal("relay_too_fast", limit=MOST_LINES, seconds=WITHIN_SECONDS)
    set_muted(table, player, circle, muted=False)
    line = RelayLine.objects.create(match=table.match, circle=circle, author=player, text=words)
    presenter().relayed(table, line)
    return line


def cleaned(text: str) -> str:
    """One line, so that no part of it can pass for somebody else's."""
    if len(text) > LINE_LIMIT:
        raise Refusal("relay_too_long", limit=LINE_LIMIT)
    if not (words := names.clean_line(text)):
        raise Refusal("relay_text_only")
    return words


def set_muted(table: Table, player: Player, circle: str, *, muted: bool) -> None:
    if player not in circles.readers(table, circle):
        raise Refusal("relay_closed")
    if muted:
        table.match.relay_mutes.get_or_create(circle=circle, player=player)
    else:
        table.match.relay_mutes.filter(circle=circle, player=player).delete()


def prune() -> None:
    cutoff = timezone.now() - KEPT
    for old in (
        RelayLine.objects.filter(created_at__lt=cutoff),
        RelayMute.objects.filter(match__ended_at__lt=cutoff),
    ):
        if ids := list(old.values_list("pk", flat=True)[:PRUNED_AT_A_TIME]):
            with writing():
                old.filter(pk__in=ids).delete()
