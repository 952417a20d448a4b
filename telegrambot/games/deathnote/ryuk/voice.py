"""Ryuk in a stored match. He keeps out of one that a person was chosen to run."""

from collections.abc import Sequence

from gamecore.models import Match
from gamecore.queries.claims import claims_of
from gamecore.queries.earlier_matches import run_of
from gamecore.rules.deathnote import View
from telegrambot.games.deathnote.ryuk.commentary import Commentary, commentary, paper_remark
from telegrambot.text import Markup, _
from telegrambot.ui import Scene
from telegrambot.ui.narration import Line, Lines, Script, spoken


def commentary_on(match: Match, view: View, turn: int) -> Commentary:
    if match.moderator_id is not None:
        return Commentary()
    return commentary(view, claims_of(match), run_of(match))[turn - 1]


def says(line: Line | None, labels: Sequence[str]) -> Markup | None:
    return spoken(_("🍎 Ryuk"), line, labels) if line else None


def says_one_of(scene: Scene, lines: Lines, *seats: int) -> Markup | None:
    """For an occasion that comes once in a match."""
    if scene.match.moderator_id is not None:
        return None
    return says(Script(run_of(scene.match)).next(lines, *seats), scene.labels)


def says_in_paper(scene: Scene, issue: int) -> Markup | None:
    if scene.match.moderator_id is not None:
        return None
    return says(paper_remark(issue, run_of(scene.match)), scene.labels)
