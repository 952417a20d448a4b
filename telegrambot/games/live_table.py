"""What a game provides to be played on a live page. docs/developers/table.md explains it."""

import hashlib
import json
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from typing import Any, TypeVar, cast

from django.utils.safestring import SafeString

from gamecore.db.prepared import Prepared
from gamecore.models import Match, MatchMove, Player, Seat
from gamecore.rules.base import Move, Onlooker
from gamecore.table import Table
from telegrambot.art import picture_language
from telegrambot.games.drawing import Drawing, Moment, Played
from telegrambot.handling import Routes
from telegrambot.outbound import pacing
from telegrambot.text import current_language, listed, plain_text
from telegrambot.ui import Button, Scene, tap
from telegrambot.ui.html import render

T = TypeVar("T")

_played = Prepared(
    lambda match_id, count: MatchMove.objects.filter(
        match_id=match_id, number__lte=count
    ).values_list("data", "phase", "seat_number", "source", "created_at")
)


def picture_url(name: str) -> str:
    """Where the table serves one of `telegrambot.art.PICTURES`."""
    return f"/table/art/{picture_language(current_language())}/{name}.jpg"


def move_key(move: Move) -> str:
    """Names a move by what it is, so that a second tap cannot mean another."""
    return hashlib.sha256(json.dumps(move, sort_keys=True).encode()).hexdigest()[:12]


class TableScene(Scene):
    """All that one viewer's page may read. As on a screen, cards are seen only through `view`."""

    _table: Table

    def __init__(
        self,
        table: Table,
        drawing: Drawing,
        bot_username: str,
        group: "TableScene | None" = None,
        player: Player | None = None,
        seat: Seat | None = None,
    ) -> None:
        super().__init__({}, bot_username, table.match.room, None, player, seat, reader=player)
        self._table = table
        self.drawing = drawing
        self.group: TableScene = group or self
        """The group's scene. All who read one language share it, so its `drawn` is made once."""
        self._for_all: dict[object, object] = {}

    def for_all(self, make: Callable[["TableScene"], T]) -> T:
        """What a function makes of the group's scene. It is called once for all who share that."""
        made = self.group._for_all
        if make not in made:
            made[make] = make(self.group)
        return cast(T, made[make])

    @property
    def is_guest(self) -> bool:
        return self._player is not None and self._player.is_guest

    @property
    def seated(self) -> bool:
        """Whether there is a `seat`: the match has begun, and the viewer holds one in person."""
        return self._seat is not None

    @property
    def own_seat(self) -> Seat | None:
        return self._table.seat_of(self._player) if self._player else None

    @property
    def moderates(self) -> bool:
        match = self.match
        return (
            self._player is not None and match.moderated and match.moderator_id == self._player.pk
        )

    @property
    def hosts(self) -> bool:
        return self._player is not None and self.match.host_id == self._player.pk

    @property
    def running(self) -> bool:
        return self.match.status == Match.Status.RUNNING

    @property
    def owing(self) -> list[Seat]:
        """Who has yet to move. Show it only in a game whose group is told that."""
        return [self.seats[number] for number in self._table.phase.waiting]

    @cached_property
    def legal_moves(self) -> list[Move]:
        return self._table.legal_moves(self._seat) if self._seat and self.running else []

    def move_button(self, text: str, move: Move) -> Button:
        """Makes one of `legal_moves`."""
        return tap(text, "move", self.match.code, self.match.phase, move_key(move))

    @cached_property
    def pictured(self) -> dict[str, Any]:
        """The latest step's drawing. Once the match has ended, it holds every secret."""
        ended = self.match.status == Match.Status.ENDED
        viewer, view = (Onlooker.ALL_SEEING, self.revealed) if ended else (self.viewer, self.view)
        moves = self.group._moves
        step = self.drawing.steps(moves, len(self.seats))[-1]
        return self.drawing.scene(
            Moment(self.match, self.labels, viewer, view, step, moves[step.moves - 1], picture_url)
        )

    @cached_property
    def drawn(self) -> SafeString:
        """`pictured` as HTML."""
        return render(self.drawing.template, scene=self.pictured)

    @cached_property
    def _moves(self) -> list[Played]:
        return [Played(*row) for row in _played.rows(self.match.pk, self.match.move_count)]


class LiveTable:
    """As it stands it serves any game: the viewer's drawing, and a button for each legal move."""

    template = "web/plain_table.html"
    """For a running or paused match. It is rendered again only when its `context` differs."""
    ended_template = "web/plain_ending.html"
    """Stands under the result. It gets `ended_context`, and the scene as `at`."""
    ending_steps = 0
    """How many steps the game's ending takes in the chat, if `ended_template` keeps pace with them
    by `steps_to_come`. With 0, it is shown only once the group has been told the result."""
    stylesheets: Sequence[str] = ()
    """Static files, besides the drawing's stylesheet."""
    scripts: Sequence[str] = ()
    """Static files, loaded as modules."""
    chat_verbs: Collection[str] = ()
    """The game's own taps, other than `game_tap`, that its page may make too."""
    routes = Routes()
    """Taps that only its page has."""

    def context(self, scene: TableScene) -> dict[str, Any]:
        """Plain data, with a `title`, and a `status` that a screen reader says when it changes."""
        describe, labels = scene.drawing.describe, scene.labels
        if scene.legal_moves:
            status = plain_text("It is your move.")
        else:
            waiting = listed(seat.marked_label for seat in scene.owing)
            status = plain_text("Waiting for {names}.", names=waiting) if waiting else ""
        return {
            "title": scene.pictured["title"],
            "status": status,
            "drawn": scene.drawn,
            "moves": [
                scene.move_button(describe(move, labels), move) for move in scene.legal_moves
            ],
        }

    def pictures(self, scene: TableScene) -> Sequence[str]:
        """All that may be a secret. Every page fetches them all, so a proxy's log shows no card."""
        return ()

    def steps_to_come(self, scene: TableScene) -> int:
        """Of an ended match. Until it is 0, no page may show the result."""
        return scene.for_all(self._steps_to_come)

    def _steps_to_come(self, scene: TableScene) -> int:
        return pacing.steps_to_come(scene.match, self.ending_steps)

    def ended_context(self, scene: TableScene) -> dict[str, Any]:
        return {}
