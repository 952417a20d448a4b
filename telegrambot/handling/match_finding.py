"""Which match a command means, also when it is typed in the private chat."""

from collections.abc import Sequence

from gamecore.actions.hosting import absences
from gamecore.models import LIVE
from gamecore.refusal import Refusal
from gamecore.table import Table
from telegrambot.handling.request import Request


def find_table_anywhere(
    request: Request, text: str, statuses: Sequence[str] = LIVE, *, as_moderator: bool = False
) -> tuple[Table, str]:
    """In a group, `Request.find_table`. In private, one of the sender's matches, practice first."""
    if not request.private:
        return request.find_table(text, statuses)
    mine = list(absences.live_matches_of(request.player).defer("state"))
    if as_moderator:
        mine = [match for match in mine if match.moderator_id == request.player.pk]
    first, _space, rest = text.partition(" ")
    for match in mine:
        if match.code == first.lstrip("#").upper():
            return request.table(match.code), rest.strip()
    mine = [match for match in mine if match.room.private] or mine
    mine = [match for match in mine if match.status in statuses] or mine
    if not mine:
        raise Refusal("chair_only" if as_moderator else "in_no_match")
    if len(mine) > 1:
        raise Refusal("which_match", codes=", ".join(match.code for match in mine))
    return request.table(mine[0].code), text
