"""Who may be at which table, and as whom. A match's code grants nothing."""

import re
from dataclasses import dataclass

from gamecore.db.prepared import Prepared
from gamecore.models import Match, Player, Seat
from gamecore.models.matches import CODE_ALPHABET, CODE_LENGTH
from gamecore.queries.readers import is_around
from gamecore.refusal import Refusal
from gamecore.site.languages import listed_language
from gamecore.table import Table
from telegrambot.web.identity import Visitor

_CODE = re.compile(f"[{CODE_ALPHABET}]{{{CODE_LENGTH}}}")
_by_code = Prepared(lambda code: Match.objects.select_related("room").filter(code=code))


@dataclass(frozen=True)
class Place:
    player: Player | None
    seat: Seat | None
    """The seat whose secrets they may see: theirs, while no computer player holds it."""
    language: str


def read_table(code: str) -> Table:
    """An unknown code gets a stranger's refusal, so that trying codes shows nothing."""
    match = _by_code.one(code) if _CODE.fullmatch(code) else None
    if match is None:
        raise Refusal("table.not_yours")
    return Table(match)


def place_of(visitor: Visitor, table: Table) -> Place:
    """Decided anew for each move and each drawing. It may refuse, or raise `LookupNeeded`."""
    match = table.match
    visitor.require_let_in(table)
    for seat in table.seats:
        if seat.player and is_around(match, seat) and visitor.is_player(seat.player):
            held = seat if seat.by_person and seat.number is not None else None
            return Place(seat.player, held, _language(visitor, seat.player))
    player = visitor.stored_player()
    moderates = player is not None and match.moderated and match.moderator_id == player.pk
    if not (moderates or visitor.may_watch(match)):
        raise Refusal("table.not_yours")
    return Place(player, None, _language(visitor, player))


def language_of(visitor: Visitor) -> str:
    return _language(visitor, visitor.stored_player())


def _language(visitor: Visitor, player: Player | None) -> str:
    """What Telegram tells the page counts for more than a stored guess."""
    if visitor.user and visitor.user.language_code and not (player and player.language_known):
        return listed_language(visitor.user.language_code)
    return listed_language(player.language) if player else visitor.language
