"""Its drawing on a web page. The replay adds the controls, the choice of viewer and the result."""

from collections.abc import Sequence
from typing import Any

from gamecore.rules.base import Move
from telegrambot.games.drawing import Drawing, Moment, Played, Step
from telegrambot.text import plain_text
from tests.example_game.rules import View


class LoneNumberDrawing(Drawing):
    template = "lone/drawing.html"
    stylesheet = "lone/drawing.css"

    def steps(self, moves: Sequence[Played], seats: int) -> list[Step]:
        """One for each move. A round, which is a chapter, has a prize and a pick for each seat."""
        return [Step(index + 1, index // (1 + seats) + 1) for index in range(len(moves))]

    def chapter_name(self, chapter: int) -> str:
        return plain_text("Round {n}", n=chapter)

    def scene(self, moment: Moment) -> dict[str, Any]:
        view: View = moment.view
        shown = view.current or view.played[-1]
        return {
            "title": self.chapter_name(moment.step.chapter),
            "caption": plain_text("Prize: {points}", points=shown.prize),
            "seats": [
                {
                    "label": label,
                    "pick": shown.picks.get(seat, "–" if seat in view.waiting else "?"),
                    "took_prize": view.current is None and seat == shown.taker,
                    "score": view.scores[seat],
                }
                for seat, label in enumerate(moment.labels)
            ],
        }

    def describe(self, move: Move, labels: Sequence[str]) -> str:
        return plain_text("Picked {number}", number=move["number"])
