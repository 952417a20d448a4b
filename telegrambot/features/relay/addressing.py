"""Which circle somebody means. Words cannot be taken back, so in any doubt they are asked."""

from collections.abc import Sequence
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from gamecore.actions.hosting import absences
from gamecore.models import LIVE, Match, Player
from gamecore.queries import circles
from gamecore.queries.circles import Place
from telegrambot.handling import Request
from telegrambot.models import Outgoing, RelayFocus

# With several matches or circles, a conversation goes on for this long after one's last line.
CONVERSATION = timedelta(minutes=10)
# For this long, somebody may not have noticed that a circle has closed.
LINGERS = timedelta(hours=1)
LOOK_BACK = 100


def place_of(row: Outgoing) -> Place | None:
    """Any private message with a `circle` in its params stands for that circle of its match."""
    circle = row.params.get("circle")
    return Place(row.match, circle) if row.match and circle else None


def why_unheard(player: Player) -> str | None:
    """The refusal for somebody who can write nowhere, if they have cause to think that they can."""
    if player.readings.filter(match__status__in=LIVE).exclude(match__seats__player=player).exists():
        return "relay_watching"
    lately = Q(match__status__in=LIVE) | Q(match__ended_at__gt=timezone.now() - CONVERSATION)
    shown = Outgoing.objects.filter(
        lately, chat_id=player.telegram_id or 0, params__has_key="circle"
    )
    return "relay_closed" if shown.exists() else None


def beyond_doubt(request: Request, places: Sequence[Place]) -> Place | None:
    """Where a message goes that replies to nothing."""
    now = timezone.now()
    focus = RelayFocus.objects.filter(player=request.player).select_related("match").first()
    last = Place(focus.match, focus.circle) if focus else None
    age = now - focus.written_at if focus else timedelta.max
    elsewhere = absences.live_matches_of(request.player).exclude(pk=places[0].match.pk)
    if len(places) == 1 and not elsewhere.exists():
        place = places[0]
        if last and age < LINGERS and not _same_company(last, place):
            return None
    elif last in places and age < CONVERSATION:
        place = places[places.index(last)]
    else:
        return None
    if request.player.pk in circles.muted(*place):
        return None
    since = Outgoing.objects.filter(
        chat_id=request.chat.id, message_id__gt=focus.message_id if focus else 0, remove=False
    )
    # Somebody who is out goes on hearing the table, and has shown that they know where they write.
    settled = last == place and len(places) == 1
    for row in since.select_related("match").order_by("-pk")[:LOOK_BACK]:
        fresh = (row.match and row.match.live) or (row.sent_at and now - row.sent_at < LINGERS)
        overheard = settled and row.match == place.match and place_of(row)
        if fresh and not overheard and _invites_other_words(request, row, place):
            return None
    return place


def _invites_other_words(request: Request, row: Outgoing, place: Place) -> bool:
    """It is another circle's, or another match's, or it asks for text, as a diary does."""
    if other := place_of(row):
        return not _same_company(other, place)
    asks = row.screen in request.routes.replies and not row.copy
    return asks or _is_another_live(row.match, place)


def _is_another_live(match: Match | None, place: Place) -> bool:
    return match is not None and match.live and match != place.match


def _same_company(earlier: Place, place: Place) -> bool:
    """A rematch's table carries on from the last. Its graveyard has other people in it."""
    if earlier == place:
        return True
    rematch = not earlier.match.live and earlier.match.room_id == place.match.room_id
    return rematch and earlier.circle == place.circle != circles.GRAVEYARD.key
