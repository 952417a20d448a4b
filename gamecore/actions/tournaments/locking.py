"""Every action on a tournament works under its lock."""

from collections.abc import Iterator
from contextlib import contextmanager

from gamecore.db.transaction import writing
from gamecore.models import LIVE, Tournament
from gamecore.refusal import Refusal
from gamecore.table import Table, locked_tables


@contextmanager
def locked_tournament(pk: int) -> Iterator[Tournament]:
    """Locked until the transaction ends, and so are its live tables.

    A move locks its table and then the scoreboard's row, so the tables must come first here too.
    """
    with writing():
        rows = Tournament.objects.select_for_update(of=["self"], no_key=True)
        tournament = rows.select_related("room").filter(pk=pk).first()
        if tournament is None:
            raise Refusal("no_tournament")
        live_tables(tournament)
        yield tournament


def live_tables(tournament: Tournament) -> list[Table]:
    return list(locked_tables(tournament.matches.filter(status__in=LIVE)))


def require_live(tournament: Tournament) -> None:
    if not tournament.live:
        raise Refusal("tournament_over")


def require_sign_up(tournament: Tournament) -> None:
    require_live(tournament)
    if tournament.stage != Tournament.Stage.SIGN_UP:
        raise Refusal("tournament_has_begun")
