"""The language of a person or a room that has not chosen one.

Telegram often leaves a person's language code out. Until one comes, `language` is a guess.
"""

import re
from typing import NamedTuple

from gamecore.db.transaction import save_fields
from gamecore.models import LIVE, PLAYING, Match, Player, Room
from gamecore.site.languages import listed_language

# Chinese characters alone say nothing: several languages write names in them.
_SCRIPTS = {"ko": re.compile("[가-힣]"), "ja": re.compile("[ぁ-ゖァ-ヺ]{2}")}


class LanguageHint(NamedTuple):
    language: str
    known: bool  # Chosen, or told by Telegram. Otherwise it is a guess.


def hint_from_telegram(language_code: str | None, name: str) -> LanguageHint:
    if language_code:
        return LanguageHint(listed_language(language_code), known=True)
    guesses = (language for language, script in _SCRIPTS.items() if script.search(name))
    return LanguageHint(next(guesses, "en"), known=False)


def hint_of(holder: Player | Room) -> LanguageHint:
    return LanguageHint(holder.language, holder.language_known)


def set_player_language(player: Player, hint: LanguageHint) -> None:
    save_fields(player, language=hint.language, language_known=hint.known)
    if player.telegram_id is not None:
        Room.objects.filter(private=True, chat_id=player.telegram_id).update(language=hint.language)


def copy_room_language(room: Room, player: Player) -> None:
    """Until the player's own language is known."""
    hint = LanguageHint(room.language, known=False)
    worth_copying = room.language_known or _is_informative(hint)
    if worth_copying and not player.language_known and player.language != room.language:
        set_player_language(player, hint)


def infer_room_language(room: Room, hint: LanguageHint) -> bool:
    """Returns whether the language changed. Call it in a transaction, before locking a match."""
    if room.language_known or hint == hint_of(room) or not _is_informative(hint):
        return False
    current = Room.objects.select_for_update(no_key=True).get(pk=room.pk)
    changes = hint.language != current.language
    if current.language_known or (changes and _relies_on_its_language(current)):
        return False
    save_fields(room, language=hint.language, language_known=hint.known)
    for player in Player.objects.filter(
        language_known=False, seats__match__room=room, seats__match__status=Match.Status.LOBBY
    ):
        copy_room_language(room, player)
    return changes


def _is_informative(hint: LanguageHint) -> bool:
    """A guess of English says nothing, since English is the default."""
    return hint.known or hint.language != "en"


def _relies_on_its_language(room: Room) -> bool:
    """A match has begun in this language, or times have been set in its default time zone."""
    live = list(room.matches.filter(status__in=LIVE).defer("state"))
    if any(match.status in PLAYING for match in live):
        return True
    if live and _is_informative(hint_of(room)):
        return True  # One guest's code does not turn a lobby that was opened among signs of Korean.
    has_times = room.quiet_hours or any(match.starts_at or match.daily_at for match in live)
    return bool(has_times) and not room.time_zone
