"""The key with which a laptop or a TV shows a match. It lets nobody move, or see a secret."""

from gamecore.actions.hosting.table_controls import Actor, require_rights
from gamecore.db.prepared import Prepared
from gamecore.models import LIVE, BigScreen, Match
from gamecore.models.guests import KEY
from gamecore.table import Table

_key = Prepared(lambda match_id: BigScreen.objects.filter(match_id=match_id).values_list("key"))


def key_of(match: Match) -> str | None:
    """None until somebody has asked for one."""
    return next((key for (key,) in _key.rows(match.pk)), None)


def find(key: str) -> BigScreen | None:
    """With the match that it shows now. A rematch takes the screen over."""
    screens = BigScreen.objects.select_related("match__room")
    return screens.filter(key=key).first() if KEY.fullmatch(key) else None


def set_up(table: Table) -> str:
    """Returns the key, which is the same each time."""
    table.require(*LIVE)
    return BigScreen.objects.get_or_create(match=table.match)[0].key


def switch_off(table: Table, actor: Actor) -> None:
    """The key stops working for good."""
    require_rights(table, actor)
    BigScreen.objects.filter(match=table.match).delete()
