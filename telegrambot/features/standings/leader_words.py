"""An evening's or a season's standings, a line for each person."""

from gamecore.models import Player
from gamecore.queries.leaders import Leaders, Standing
from telegrambot.text import Markup, _, dotted, italic, lines

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def rank_mark(rank: int | None) -> str:
    return _MEDALS.get(rank, f"{rank}.") if rank else "▫️"


def won_of(wins: int, played: int) -> Markup:
    return _("Won {wins} of {played}", wins=wins, played=played)


def ranking(leaders: Leaders, length: int, asker: Player | None = None) -> Markup:
    """The first who have won, and the asker wherever they stand."""
    shown = leaders.winners[:length]
    if asker and (own := leaders.of(asker)) and own not in shown:
        shown.append(own)
    tie_break = _("Equal wins are decided by who finished ahead of more people.")
    split = len({one.rank for one in shown}) > len({one.wins for one in shown})
    return lines(*map(_entry, shown), italic(tie_break) if split else None)


def _entry(standing: Standing) -> Markup:
    name = f"{rank_mark(standing.rank if standing.wins else None)} {standing.player.name}"
    return dotted(name, won_of(standing.wins, standing.played))
