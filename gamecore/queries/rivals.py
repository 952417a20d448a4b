"""Who beats a person most often, and who wins with them most often."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count

from gamecore.models import Player, Result, Room

# Once is luck, and after one match of Death Note it would pick any of the winners.
FEWEST_MATCHES = 2


@dataclass(frozen=True)
class Rival:
    """Another person, and how the matches ended that one shared with them."""

    player: Player
    lost_to: int
    """They won, and one did not."""
    beat: int
    won_with: int
    lost_with: int


@dataclass(frozen=True)
class Rivals:
    nemesis: Rival | None
    ally: Rival | None


def of(player: Player, room: Room | None = None) -> Rivals:
    """In one room or in all."""
    own = player.results.filter(match__voided=False).order_by()
    own = own.filter(match__room=room) if room else own
    shared = Counter[tuple[int, bool, bool]]()
    for won in (True, False):
        others = Result.objects.filter(match__in=own.filter(won=won).values("match"))
        counted = others.order_by().values_list("player", "won").annotate(times=Count("pk"))
        shared.update({(other, won, they_won): times for other, they_won, times in counted})
    people = Player.objects.in_bulk({other for other, _won, _they_won in shared} - {player.pk})
    rivals = [
        Rival(
            other,
            lost_to=shared[pk, False, True],
            beat=shared[pk, True, False],
            won_with=shared[pk, True, True],
            lost_with=shared[pk, False, False],
        )
        for pk, other in sorted(people.items())
        if not other.forgotten
    ]
    feared = (rival for rival in rivals if rival.lost_to >= FEWEST_MATCHES)
    trusted = (rival for rival in rivals if rival.won_with >= FEWEST_MATCHES)
    return Rivals(
        max(feared, key=lambda rival: (rival.lost_to, -rival.beat), default=None),
        max(trusted, key=lambda rival: (rival.won_with, -rival.lost_with), default=None),
    )
