"""Players as the chat service reports them."""

from gamecore import names
from gamecore.actions import absences
from gamecore.actions.transaction import writing
from gamecore.models import Player, Room, Seat
from gamecore.models.people import LANGUAGES
from gamecore.prepared import Prepared

_known = Prepared(lambda telegram_id: Player.objects.filter(telegram_id=telegram_id))


def language_for(language_code: str | None) -> str:
    language = (language_code or "").lower().partition("-")[0]
    return language if language in LANGUAGES else "en"


def recognise(telegram_id: int, raw_name: str, language_code: str | None) -> Player:
    """The player with this id, under their current name. Their language is set only at first."""
    name = names.clean_name(raw_name)
    player = _known.one(telegram_id)
    if player is None:
        player, _created = Player.objects.get_or_create(
            telegram_id=telegram_id,
            defaults={"name": name, "language": language_for(language_code)},
        )
    if player.name != name:
        player.name = name
        player.save(update_fields=["name"])
    return player


def set_language(player: Player, language: str) -> None:
    player.language = language
    player.save(update_fields=["language"])
    Room.objects.filter(private=True, chat_id=player.telegram_id).update(language=language)


def reached(player: Player) -> None:
    if not player.reachable:
        player.reachable = True
        player.save(update_fields=["reachable"])


def lost(player: Player) -> None:
    """They blocked the bot or deleted their account."""
    with writing():
        player.reachable = False
        player.save(update_fields=["reachable"])
        absences.withdraw_everywhere(player, Seat.Absence.UNREACHABLE)
