"""The bot's share of erasing a person: its outbox, and the updates that it has set aside.

A match's messages to anybody else refer to people by row, so they hold no name to erase.
"""

from typing import Any

from django.db.models import Q, QuerySet
from django.dispatch import receiver

from gamecore import mentions
from gamecore.actions.community import forgetting
from gamecore.models import Erasure, Match, Player, Tournament, Watcher
from telegrambot.features.replies import reply_screens
from telegrambot.models import FailedUpdate, Outgoing, PanelLink, RelayFocus, StartLink

# Enough of a message for the update that carries it to be tried again.
_ENVELOPE = ("message_id", "message_thread_id", "is_topic_message", "date", "chat", "from")
_NOBODY = {"id": 0, "is_bot": False, "first_name": forgetting.ANONYMOUS}
WAITING_COMMANDS = (reply_screens.who_are_you.name, reply_screens.which_match.name)


@receiver(forgetting.player_forgotten)
def _stop_writing_to_them(player: Player, telegram_id: int | None, **signal: Any) -> None:
    PanelLink.objects.filter(player=player).delete()
    StartLink.objects.filter(player=player).delete()
    RelayFocus.objects.filter(player=player).delete()
    # A command that waited for a tap may name them, whoever typed it.
    theirs = Q(room__in=player.seats.values("match__room")) | Q(params__by=player.pk)
    waited = Outgoing.objects.filter(theirs, screen__in=WAITING_COMMANDS)
    waited.exclude(status=Outgoing.Status.PENDING, remove=True).delete()
    waited.update(params={})
    if telegram_id is not None:
        to_them = Outgoing.objects.filter(chat_id=telegram_id)
        to_them.filter(Q(status=Outgoing.Status.PENDING) | Q(player=None)).delete()


@forgetting.erases(Outgoing, lambda erasure: Q(player=erasure.player_id))
def _delete_messages(erasure: Erasure, rows: QuerySet[Outgoing]) -> None:
    rows.delete()


# A later one is the new player's, if they have come back.
@forgetting.erases(FailedUpdate, lambda erasure: Q(failed_at__lte=erasure.created_at), cost=40)
def _erase_from_failed_updates(erasure: Erasure, rows: QuerySet[FailedUpdate]) -> None:
    if erasure.telegram_id is None:
        return
    person = _Person(erasure)
    for failed in rows:
        if person.owns(failed):
            failed.delete()
            continue
        payload, traceback = person.taken_out_of(failed.payload), person.cleaned_traceback(failed)
        if (payload, traceback) != (failed.payload, failed.traceback):
            rows.filter(pk=failed.pk).update(payload=payload, traceback=traceback)


class _Person:
    """Finds one person in Telegram's updates. A payload that failed can have any shape."""

    def __init__(self, erasure: Erasure) -> None:
        self._erasure = erasure
        self._id = erasure.telegram_id
        self._known_in: dict[int, bool] = {}

    def owns(self, failed: FailedUpdate) -> bool:
        """They sent it, or it says that they have joined or left."""
        return self._id in (
            failed.sender_id,
            _at(failed.payload, "message", "from", "id"),
            _at(failed.payload, "message", "left_chat_member", "id"),
            _at(failed.payload, "callback_query", "from", "id"),
            _at(failed.payload, "chat_member", "new_chat_member", "user", "id"),
        )

    def taken_out_of(self, value: Any) -> Any:
        """Somebody else's update can carry their account, their message, or the bot's on them."""
        if isinstance(value, list):
            return [self.taken_out_of(item) for item in value]
        if not isinstance(value, dict):
            return value
        if self._id in (value.get("id"), value.get("user_id")):
            return _NOBODY
        if "message_id" in value and (_at(value, "from", "id") == self._id or self._names(value)):
            value = {key: value[key] for key in _ENVELOPE if key in value}
        if _at(value, "reply_to_message", "from", "id") == self._id:
            value = {key: item for key, item in value.items() if key != "quote"}
        return {key: self.taken_out_of(item) for key, item in value.items()}

    def cleaned_traceback(self, failed: FailedUpdate) -> str:
        text = mentions.without({str(self._id)}, failed.traceback)
        unnamed = mentions.without(mentions.distinctive(self._erasure.known_as), text)
        message = _at(failed.payload, "callback_query", "message") or _at(failed.payload, "message")
        return unnamed if unnamed != text and self._is_known_where(message) else text

    def _names(self, message: dict[str, Any]) -> bool:
        """Whether the bot wrote this message, and about them rather than a namesake."""
        if not _at(message, "from", "is_bot") or "sender_chat" in message:
            return False
        if self._is_mentioned_in(message):
            return True
        words = "\n".join(_words_in(message))
        named = mentions.without(self._erasure.known_as, words) != words
        return named and self._is_known_where(message)

    def _is_mentioned_in(self, message: dict[str, Any]) -> bool:
        entities = message.get("entities") or message.get("caption_entities")
        return isinstance(entities, list) and any(
            _at(entity, "user", "id") == self._id
            or _at(entity, "url") == f"tg://user?id={self._id}"
            for entity in entities
        )

    def _is_known_where(self, message: Any) -> bool:
        chat_id = _at(message, "chat", "id")
        if not isinstance(chat_id, int):
            return False
        if chat_id not in self._known_in:
            self._known_in[chat_id] = _may_be_named_in(chat_id, self._erasure.player_id)
        return self._known_in[chat_id]


def _may_be_named_in(chat_id: int, player_id: int) -> bool:
    """It is a group where the bot has had cause to name them, or a chat that shared their match."""
    watched = Q(pk__in=Watcher.objects.filter(player=player_id).values("match"))
    theirs = Match.objects.filter(forgetting.took_part(player_id) | Q(host=player_id) | watched)
    entered = Tournament.objects.filter(entrants__player=player_id)
    ways = (
        theirs.filter(room__chat_id=chat_id),
        theirs.filter(seats__player__telegram_id=chat_id),
        theirs.filter(moderator__telegram_id=chat_id),
        theirs.filter(watchers__player__telegram_id=chat_id),
        entered.filter(entrants__player__telegram_id=chat_id),
        entered.filter(room__chat_id=chat_id),
        Outgoing.objects.filter(chat_id=chat_id, params__player=player_id),
    )
    return any(rows.exists() for rows in ways)


def _at(value: Any, *path: str) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _words_in(value: Any) -> list[str]:
    """A message's text and its buttons' labels."""
    if isinstance(value, list):
        return [words for item in value for words in _words_in(item)]
    if not isinstance(value, dict):
        return []
    own = [value[key] for key in ("text", "caption") if isinstance(value.get(key), str)]
    return own + _words_in(list(value.values()))
