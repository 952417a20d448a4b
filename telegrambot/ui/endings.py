"""What every game's result has: its buttons, and what the match did to the standings."""

from collections.abc import Iterator, Sequence

from gamecore.actions.gathering import kept_seats
from gamecore.games import rules_for
from gamecore.models import Result
from telegrambot.text import Markup, _, blocks, bold, dotted, italic, lines, listed, ngettext
from telegrambot.ui.addresses import replay_address
from telegrambot.ui.base import Button, Scene, tap
from telegrambot.ui.evenings import tonight_line
from telegrambot.ui.game_words import MILESTONES, WORDS_BY_GAME, GameWords
from telegrambot.ui.tournaments import tournament_button


def closing_buttons(scene: Scene) -> list[list[Button | None]]:
    address = replay_address(scene.match)
    replay = Button(_("🎞 Watch the replay"), url=address) if address else None
    tournament = None if scene.reader else tournament_button(scene.match)
    return [[rematch_button(scene), replay], other_game_buttons(scene), [tournament]]


def other_game_buttons(scene: Scene) -> list[Button | None]:
    """For each game that has a seat for everybody who is at this table."""
    match = scene.match
    if scene.room.private or match.tournament_id:
        return []
    people = len(kept_seats.finishers(match))
    return [
        tap(_("Switch to {game}", game=words.game_title()), "rematch", match.code, game)
        for game, words in WORDS_BY_GAME.items()
        if game != match.game and people <= rules_for(game).max_seats
    ]


def rematch_button(scene: Scene) -> Button | None:
    match = scene.match
    if match.tournament_id:
        return None
    if match.guided:
        return tap(_("🔁 Start again"), "case", match.game, "")
    again = ("practice", match.game, "") if scene.room.private else ("rematch", match.code)
    return tap(_("🔁 Rematch"), *again, style="primary")


def ratings_and_achievements(scene: Scene, words: GameWords) -> Markup:
    """Empty after a practice match, which changes no standings."""
    results = list(scene.match.results.select_related("player"))
    labels = {seat.player_id: seat.label for seat in scene.seats}
    named = [(labels.get(result.player_id, result.player.name), result) for result in results]
    unlocked = list(_unlocked(named, words))
    absent = listed(seat.label for seat in scene.seats if seat.carried_over)
    excused = _("It does not count for those who never turned up: {names}", names=absent)
    return blocks(
        _ratings(scene, named) if results and not scene.match.voided else None,
        italic(excused) if absent else None,
        lines(bold(_("🏅 New achievements")), *unlocked) if unlocked else None,
        tonight_line(scene.match),
    )


def in_points(score: int) -> Markup:
    return ngettext("{count} point", "{count} points", score)


def rating_change(result: Result) -> Markup | None:
    if result.points_before is None or result.points_after is None:
        return None
    change = result.points_after - result.points_before
    signed = f"{change:+}".replace("-", "\N{MINUS SIGN}") if change else "±0"
    return Markup("{} ({})").format(result.points_after, signed)


def _ratings(scene: Scene, named: Sequence[tuple[str, Result]]) -> Markup:
    if scene.match.moderator_id is not None:
        return italic(_("Unrated, since a person was the Shinigami."))
    if scene.match.with_guests:
        return italic(_("Unrated, since the match was open to guests."))
    if len(named) == 1:
        return italic(_("Unrated, since a rating takes two people or more."))
    ranked = sorted(named, key=lambda entry: -(entry[1].points_after or 0))
    return lines(
        bold(_("📈 Ratings")) + " · /top",
        *(
            dotted(name, rating_change(result), _("walked out") if result.walked_out else None)
            for name, result in ranked
        ),
    )


def _unlocked(named: Sequence[tuple[str, Result]], words: GameWords) -> Iterator[Markup]:
    for key, achievement in {**MILESTONES, **words.achievements}.items():
        if earners := [name for name, result in named if key in result.unlocked]:
            yield lines(achievement.line(), Markup("└ {}").format(listed(earners)))
