"""Plays a match's moves up to the step that was asked for, and shows it to one viewer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _

from adminpanel.replay.timeline import Timeline, timeline_of
from gamecore.models import FormerHolder, Match, Seat
from gamecore.queries.holders import Holder, Seating
from gamecore.rules.base import Onlooker, Viewer
from gamecore.site.languages import language_names
from telegrambot.art import picture_language
from telegrambot.games.drawing import Drawing, Moment, Played, Step
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.text import current_language


@dataclass(frozen=True)
class Chapter:
    number: int
    name: str
    step: int


@dataclass(frozen=True)
class Handover:
    former: FormerHolder
    successor: Holder
    step: int
    """The first with the successor in the seat, or the last of all."""


@dataclass(frozen=True)
class Replay:
    match: Match
    seating: Seating
    handovers: Sequence[Handover]
    step: int
    """Counts from 1, as in the address."""
    steps: int
    chapter: int
    chapters: Sequence[Chapter]
    viewer: str
    """As in the address: `all`, `group`, or a seat counted from 1."""
    viewers: dict[str, str]
    drawing: Drawing
    scene: dict[str, Any]
    timeline: Timeline | None
    problems: Sequence[str]
    query: QueryDict
    """The query string that every link starts from."""

    @property
    def previous(self) -> int:
        return max(self.step - 1, 1)

    @property
    def next(self) -> int:
        return min(self.step + 1, self.steps)

    @property
    def viewer_name(self) -> str:
        return self.viewers[self.viewer]

    @property
    def winners(self) -> list[Seat]:
        return [seat for seat in self.seating.seats if seat.won]

    @property
    def walked_out(self) -> list[Holder]:
        return [holder for holder in self.seating.holders if holder.walked_out]


def replay_of(match: Match, query: QueryDict, *, for_admin: bool = False) -> Replay:
    drawing = TELEGRAM_GAMES[match.game].drawing
    seating = Seating(match)
    seats = seating.seats
    rows = match.moves.values_list("data", "phase", "seat_number", "source", "created_at")
    moves = [Played(*row) for row in rows]
    steps = drawing.steps(moves, len(seats))
    everyone = seating.labels_during(0, len(moves) + 1)
    viewers = {"all": _("Everything"), "group": _("The group")}
    viewers |= {str(number): label for number, label in enumerate(everyone, 1)}

    problems = []
    number = _step_number(query.get("step"), len(steps))
    if number is None:
        number = len(steps) if match.live else 1
        if query.get("step"):
            problems.append(_("There is no such step. This match has %(n)s.") % {"n": len(steps)})
    chosen = query.get("as") or "all"
    if chosen not in viewers:
        chosen = "group"
        problems.append(_("There is no such seat, so this is what the group saw."))
    viewer: Viewer = int(chosen) - 1 if chosen.isdigit() else Onlooker(chosen)
    whole = for_admin and query.get("log") == "all"

    step = steps[number - 1]
    view = match.rules.view(_state_after(match, len(seats), moves[: step.moves]), viewer)
    last_move = moves[step.moves - 1]
    # A chapter's picture shows all its moves so far, whichever of a seat's holders made them.
    before = max((each.moves for each in steps if each.chapter < step.chapter), default=0)
    labels = seating.labels_during(before + 1, step.moves)
    mover = "" if last_move.seat is None else seating.at_move(last_move.seat, step.moves).label
    scene = drawing.scene(Moment(match, labels, viewer, view, step, last_move, _picture_url, mover))
    timeline = None
    if for_admin:
        phases = None if whole else _phases_of(step.chapter, steps, moves)
        timeline = timeline_of(match, seating, moves, viewer, phases)

    kept = QueryDict(mutable=True)
    kept.update({"step": str(number), "as": chosen})
    if whole:
        kept["log"] = "all"
    if query.get("lang") in language_names():
        kept["lang"] = str(query["lang"])
    firsts = {each.chapter: place for place, each in reversed(list(enumerate(steps, 1)))}
    return Replay(
        match=match,
        seating=seating,
        handovers=[_handover(seating, former, steps) for former in seating.formers],
        step=number,
        steps=len(steps),
        chapter=step.chapter,
        chapters=[Chapter(n, drawing.chapter_name(n), firsts[n]) for n in sorted(firsts)],
        viewer=chosen,
        viewers=viewers,
        drawing=drawing,
        scene=scene,
        timeline=timeline,
        problems=problems,
        query=kept,
    )


def _handover(seating: Seating, former: FormerHolder, steps: Sequence[Step]) -> Handover:
    earlier = sum(step.moves <= former.last_move for step in steps)
    return Handover(former, seating.successor(former), min(earlier + 1, len(steps)))


def _picture_url(name: str) -> str:
    return reverse("replay:picture", args=[picture_language(current_language()), name])


def _step_number(text: str | None, steps: int) -> int | None:
    if text and text.isascii() and text.isdigit() and len(text) < 10 and 1 <= int(text) <= steps:
        return int(text)
    return None


def _state_after(match: Match, seats: int, moves: Sequence[Played]) -> Any:
    rules = match.rules
    state = rules.start(seats, match.options)
    for move in moves:
        state, _events = rules.apply(state, move.data)
    return state


def _phases_of(chapter: int, steps: Sequence[Step], moves: Sequence[Played]) -> range:
    """The chapters divide all phases among them, so that no entry falls between two."""
    ends = {step.chapter: moves[step.moves - 1].phase for step in steps}
    first = ends[chapter - 1] + 1 if chapter - 1 in ends else 0
    return range(first, ends[chapter] + 1 if chapter + 1 in ends else 2**31 - 1)
