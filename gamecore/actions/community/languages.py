"""The language of a person or a room that has not chosen one.

Telegram often leaves a person's language code out. Until one comes, `language` is a guess.
"""

import re
from typing import NamedTuple

from gamecore.models import Match, Player, Room
from gamecore.models.matches import LIVE, PLAYING
from gamecore.models.people import LANGUAGES

_HANGUL = re.compile("[가-힣]")


class Evidence(NamedTuple):
    language: str
    known: bool


def from_code(language_code: str | None) -> str:
    language = (language_code or "").lower().partition("-")[0]
    return language if language in LANGUAGES else "en"


def evidence(language_code: str | None, name: str) -> Evidence:
    if language_code:
        return Evidence(from_code(language_code), known=True)
    return Evidence("ko" if _HANGUL.search(name) else "en", known=False)


def evidence_of(holder: Player | Room) -> Evidence:
    return Evidence(holder.language, holder.language_known)


def store(player: Player, found: Evidence) -> None:
    player.language, player.language_known = found
    player.save(update_fields=["language", "language_known"])
    Room.objects.filter(private=True, chat_id=player.telegram_id).update(language=found.language)


def lend_to_player(room: Room, player: Player) -> None:
    """Somebody whose language is unknown gets their room's in the meantime."""
    lent = Evidence(room.language, known=False)
    worth_lending = room.language_known or _says_something(lent)
    if worth_lending and not player.language_known and player.language != room.language:
        store(player, lent)


def teach_room(room: Room, found: Evidence) -> bool:
    """Whether its language has changed. Call it in a transaction, before locking a match."""
    if room.language_known or found == evidence_of(room) or not _says_something(found):
        return False
    current = Room.objects.select_for_update(no_key=True).get(pk=room.pk)
    changes = found.language != current.language
    if current.language_known or (changes and _relies_on_its_language(current)):
        return False
    room.language, room.language_known = found
    room.save(update_fields=["language", "language_known"])
    for player in Player.objects.filter(
        language_known=False, seats__match__room=room, seats__match__status=Match.Status.LOBBY
    ):
        lend_to_player(room, player)
    return changes


def _says_something(found: Evidence) -> bool:
    """English is also what is left when nothing is known."""
    return found.known or found.language != "en"


def _relies_on_its_language(room: Room) -> bool:
    """A match has been set going in it, or times have been set in the zone that it implies."""
    live = list(room.matches.filter(status__in=LIVE).defer("state"))
    if any(match.status in PLAYING for match in live):
        return True
    if live and _says_something(evidence_of(room)):
        return True  # One guest's code does not turn a lobby that was opened among signs of Korean.
    has_times = room.quiet_hours or any(match.starts_at or match.daily_at for match in live)
    return bool(has_times) and not room.time_zone
