"""How a match's results change its room's ratings and careers."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import Model
from django.forms import model_to_dict

from gamecore import skill
from gamecore.achievements.career import milestones
from gamecore.models import Career, Match, Rating, Result, Room
from gamecore.queries.leaders import place_of

StandingsJson = dict[str, dict[str, Any]]
"""Standings as JSON: by player id, that player's career and ratings."""

_RATING = ["mu", "sigma", "matches", "wins"]
_CAREER = ["finished", "streak", "achievements"]


def upsert(model: type[Model], rows: Iterable[Model], fields: Sequence[str]) -> None:
    """Insert or update. bulk_update's CASE expressions would cost far more than the counting."""
    model._default_manager.bulk_create(
        rows, update_conflicts=True, unique_fields=["id"], update_fields=fields
    )


class RoomStandings:
    """A room's standings in memory. A match that ends and a rebuild both use `count`."""

    def __init__(
        self, room: Room, ratings: Iterable[Rating] = (), careers: Iterable[Career] = ()
    ) -> None:
        self._room = room
        self._ratings = {(rating.game, rating.player_id): rating for rating in ratings}
        self._careers = {career.player_id: career for career in careers}

    @classmethod
    def from_json(
        cls, room: Room, stored: StandingsJson, people: Iterable[int] | None = None
    ) -> "RoomStandings":
        """Everybody's standings, or only those of these players."""
        wanted = stored.keys() if people is None else stored.keys() & set(map(str, people))
        ratings, careers = [], []
        for player_id in sorted(map(int, wanted)):
            entry, whose = stored[str(player_id)], {"room": room, "player_id": player_id}
            careers.append(Career(**whose, **entry["career"]))
            ratings += [Rating(**whose, **rating) for rating in entry["ratings"]]
        return cls(room, ratings, careers)

    def as_json(self) -> StandingsJson:
        stored: StandingsJson = {
            str(player_id): {"career": model_to_dict(career, _CAREER), "ratings": []}
            for player_id, career in self._careers.items()
        }
        for (_game, player_id), rating in self._ratings.items():
            stored[str(player_id)]["ratings"].append(model_to_dict(rating, ["game", *_RATING]))
        return stored

    def count(self, match: Match, results: Sequence[Result]) -> None:
        for result in results:
            result.unlocked, result.points_before, result.points_after = [], None, None
        if match.voided:
            return
        for result in results:
            self._advance_career(result)
        if match.rated and len(results) > 1:
            self._rate(match.game, results)

    def save(self) -> None:
        upsert(Rating, self._ratings.values(), _RATING)
        upsert(Career, self._careers.values(), _CAREER)

    def _advance_career(self, result: Result) -> None:
        if result.player_id not in self._careers:
            self._careers[result.player_id] = Career(room=self._room, player_id=result.player_id)
        career = self._careers[result.player_id]
        career.finished += not result.walked_out
        career.streak = career.streak + 1 if result.won else 0
        earned = (*milestones(career.finished, career.streak), *result.feats)
        result.unlocked = [key for key in earned if key not in career.achievements]
        career.achievements += result.unlocked

    def _rating(self, game: str, player_id: int) -> Rating:
        if (game, player_id) not in self._ratings:
            self._ratings[game, player_id] = Rating(room=self._room, game=game, player_id=player_id)
        return self._ratings[game, player_id]

    def _rate(self, game: str, results: Sequence[Result]) -> None:
        ratings = [self._rating(game, result.player_id) for result in results]
        skills = skill.after_match(
            [skill.Skill(rating.mu, rating.sigma) for rating in ratings],
            [place_of(result.won, result.score, result.walked_out) for result in results],
        )
        for result, rating, after in zip(results, ratings, skills, strict=True):
            result.points_before = rating.points
            rating.mu, rating.sigma = after
            rating.matches += 1
            rating.wins += result.won
            result.points_after = rating.points
