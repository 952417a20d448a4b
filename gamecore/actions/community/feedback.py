"""Words from a player to the operator, and what the operator does with them."""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from gamecore import names
from gamecore.actions.community import forgetting
from gamecore.actions.gathering import lobby
from gamecore.db.transaction import save_fields, writing
from gamecore.models import PLAYING, Feedback, Match, Player, Room
from gamecore.refusal import Refusal

TEXT_LIMIT = 500
_MAX_AN_HOUR = 5
_KEPT_WHEN_DONE = timedelta(days=90)
_PRUNE_BATCH = 500


def has_words(text: str) -> bool:
    return bool(names.clean_line(text))


def send(player: Player, text: str, *, room: Room | None, match: Match | None) -> None:
    """`room` is the group in which they wrote. Words that are sent twice are kept once."""
    if len(text) > TEXT_LIMIT:
        raise Refusal("too_long", limit=TEXT_LIMIT)
    if not has_words(text):
        raise Refusal("feedback_empty")
    lobby.require_not_banned(player)
    with writing():
        recent = player.feedback.filter(created_at__gt=timezone.now() - timedelta(hours=1))
        if recent.filter(text=text, match=match).exists():
            return
        if recent.count() >= _MAX_AN_HOUR:
            raise Refusal("too_much_feedback", limit=_MAX_AN_HOUR)
        sent = Feedback.objects.create(player=player, room=room, match=match, text=text)
        # A watcher may have read a secret in the graveyard.
        known = forgetting.took_part(player.pk) | Q(watchers__player=player)
        running = Match.objects.filter(known | Q(pk=sent.match_id), status__in=PLAYING)
        sent.sealed_by.set(set(running.values_list("pk", flat=True)))


def mark_read(ids: Collection[int]) -> None:
    with writing():
        Feedback.objects.filter(pk__in=ids).update(read=True)


def set_done(sent: Feedback, *, done: bool) -> None:
    with writing():
        save_fields(sent, done_at=timezone.now() if done else None)


def delete(sent: Feedback) -> None:
    with writing():
        Feedback.objects.filter(pk=sent.pk).delete()


def prune() -> None:
    old = Feedback.objects.filter(done_at__lt=timezone.now() - _KEPT_WHEN_DONE)
    if batch := list(old.values_list("pk", flat=True)[:_PRUNE_BATCH]):
        with writing():
            old.filter(pk__in=batch).delete()
