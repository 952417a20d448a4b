"""Records, rankings and past matches. They read only matches that have ended."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet, Sum

from gamecore.models import Career, Match, Player, Rating, Result, Room
from gamecore.queries import holders


@dataclass(frozen=True)
class Tally:
    played: int = 0
    wins: int = 0
    walk_outs: int = 0
    suspicions: int = 0
    suspicions_right: int = 0
    guesses: int = 0
    guesses_right: int = 0


@dataclass(frozen=True)
class GameRecord:
    total: Tally
    characters: dict[str, Tally]
    """The most played first. Empty in a game that has none."""


def records_of(player: Player, room: Room | None = None) -> dict[str, GameRecord]:
    """By game, in one room or in all."""
    results = player.results.filter(match__voided=False)
    rows = (
        (results.filter(match__room=room) if room else results)
        .values_list("match__game", "character")
        .annotate(
            played=Count("pk"),
            wins=Count("pk", filter=Q(won=True)),
            walk_outs=Count("pk", filter=Q(walked_out=True)),
            suspected=Sum("suspicions"),
            suspected_right=Sum("suspicions_right"),
            guessed=Sum("guesses"),
            guessed_right=Sum("guesses_right"),
        )
        .order_by("-played", "character")
    )
    games: defaultdict[str, dict[str, list[int]]] = defaultdict(dict)
    for game, character, *counts in rows:
        games[game][character] = counts
    return {
        game: GameRecord(
            Tally(*map(sum, zip(*counted.values(), strict=True))),
            {character: Tally(*counts) for character, counts in counted.items() if character},
        )
        for game, counted in games.items()
    }


def achievements_of(player: Player, room: Room | None = None) -> set[str]:
    careers = Career.objects.filter(player=player)
    careers = careers.filter(room=room) if room else careers
    return {key for career in careers for key in career.achievements}


@dataclass(frozen=True)
class Rung:
    """One line of a room's ranking."""

    rating: Rating
    rank: int | None
    """Shared by equal points. None while the rating is provisional."""


def ladder(room: Room, game: str) -> list[Rung]:
    """The best first, and the provisional last. Forgotten players are left out."""
    ratings = room.ratings.filter(game=game, player__telegram_id__isnull=False)
    ordered = sorted(
        ratings.select_related("player"),
        key=lambda rating: (rating.provisional, -rating.points, -rating.matches, rating.player_id),
    )
    ranks: dict[int, int] = {}
    return [
        Rung(rating, None if rating.provisional else ranks.setdefault(rating.points, place))
        for place, rating in enumerate(ordered, 1)
    ]


def rung_of(player: Player, room: Room, game: str) -> Rung | None:
    return next((rung for rung in ladder(room, game) if rung.rating.player_id == player.pk), None)


def ratings_of(player: Player) -> QuerySet[Rating]:
    """In every room, the most played first."""
    return player.ratings.select_related("room").order_by("-matches", "pk")


def history_of_room(room: Room) -> QuerySet[Match]:
    ended = room.matches.filter(status=Match.Status.ENDED).defer("state")
    return ended.prefetch_related(holders.prefetched()).order_by("-ended_at", "-pk")


def history_of_player(player: Player) -> QuerySet[Result]:
    results = player.results.select_related("match__room").defer("match__state")
    return results.order_by("-match__ended_at", "-match_id")
