"""Players as the chat service reports them."""

from typing import Any

from gamecore import names
from gamecore.actions.community import languages
from gamecore.actions.hosting import absences
from gamecore.db.prepared import Prepared
from gamecore.db.transaction import save_fields, writing
from gamecore.models import FormerName, Player, Seat
from gamecore.site.languages import listed_language

_known = Prepared(lambda telegram_id: Player.objects.filter(telegram_id=telegram_id))


def get_or_create_player(
    telegram_id: int, raw_name: str, language_code: str | None, **initial: Any
) -> Player:
    """The player with this id, under their current name. Only a new player takes `initial`."""
    name = names.clean_name(raw_name)
    player = _known.one(telegram_id)
    if player is None:
        language, known = languages.hint_from_telegram(language_code, name)
        initial.update(name=name, language=language, language_known=known)
        player, _created = Player.objects.get_or_create(telegram_id=telegram_id, defaults=initial)
    if player.name != name:
        _rename(player, name)
    if language_code and not player.language_known:  # The first code sets their language.
        set_language(player, listed_language(language_code))
    return player


def _rename(player: Player, name: str) -> None:
    """Their seats keep the old name, and must still be found by it."""
    with writing():
        save_fields(player, name=name)
        old = [FormerName(player=player, name=label) for label in labels_of(player) - {name}]
        FormerName.objects.bulk_create(old, ignore_conflicts=True)


def labels_of(player: Player) -> set[str]:
    """All that they have been called at a table."""
    held = (player.seats, player.former_seats)
    return {
        label
        for seats in held
        for label in seats.order_by().values_list("label", flat=True).distinct()
    }


def set_language(player: Player, language: str) -> None:
    languages.set_player_language(player, languages.LanguageHint(language, known=True))


def reached(player: Player) -> None:
    if not player.reachable:
        save_fields(player, reachable=True)


def lost(player: Player) -> None:
    """They blocked the bot or deleted their account."""
    with writing():
        save_fields(player, reachable=False)
        absences.withdraw_everywhere(player, Seat.Absence.UNREACHABLE)
