"""The guesses of watchers and of players who are out: the question, its buttons and the scores."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from gamecore.achievements.base import CULPRIT, Asked
from gamecore.models import Seat
from gamecore.queries import watching
from gamecore.table import Table
from telegrambot.text import Markup, _, blocks, bold, dotted, lines
from telegrambot.ui.base import Button, Rows, Scene, in_rows, tap


@dataclass(frozen=True)
class RiddleWords:
    """The texts are marked with `N_`."""

    question: str
    rule: str
    """When it is scored."""
    scores: str
    """The heading at the end of the match."""
    label: Callable[[Sequence[str], int], str] = lambda labels, target: labels[target]


Riddles = Mapping[str, RiddleWords]


@dataclass(frozen=True)
class Posed:
    """One riddle, as one person has it before them."""

    key: str
    question: Markup
    rule: Markup
    heading: Markup
    chosen: str | None
    record: Markup | None
    buttons: list[Button]


def pose(scene: Scene, table: Table, riddles: Riddles) -> list[Posed]:
    asking = watching.open_riddles(table)
    return [_pose(scene, table, key, riddles[key], asked) for key, asked in asking.items()]


def _pose(scene: Scene, table: Table, key: str, words: RiddleWords, asked: Asked) -> Posed:
    made = watching.guesses_of(scene.match, scene.player, key) if scene.private else {}
    chosen = made.get(asked.turn)
    buttons = [
        tap(
            ("✓ " if target == chosen else "") + words.label(scene.labels, target),
            *("predict", scene.match.code, asked.turn, key, target),
            style="primary" if target == chosen else None,
        )
        for target in asked.targets
    ]
    name = None if chosen is None else words.label(scene.labels, chosen)
    record = _record(list(watching.marks(table, key, made).values()))
    return Posed(key, _(words.question), _(words.rule), _(words.scores), name, record, buttons)


def _record(marks: Sequence[bool]) -> Markup | None:
    if not marks:
        return None
    last = _("✅ Your last guess was right") if marks[-1] else _("❌ Your last guess was wrong")
    return dotted(last, _("{right} of {made} so far", right=sum(marks), made=len(marks)))


def in_chat(scene: Scene, posed: Sequence[Posed]) -> tuple[Markup, Rows]:
    """The keypad of the riddle that the message's `riddle` names, and a button for each other."""
    shown = next((one for one in posed if one.key == scene.params.get("riddle")), posed[0])
    state = _("Your guess: {name}.", name=bold(shown.chosen)) if shown.chosen else None
    text = blocks(lines(bold(shown.question), state, shown.rule), records(posed, shown.key))
    return text, [*in_rows(shown.buttons, 2), switches(scene, posed, shown.key)]


def records(posed: Sequence[Posed], shown: str) -> Markup:
    """Another riddle's has its heading, or it would seem to answer the question above it."""
    scored = [one for one in posed if one.record]
    return blocks(*(lines(None if one.key == shown else one.heading, one.record) for one in scored))


def switches(scene: Scene, posed: Sequence[Posed], shown: str) -> list[Button]:
    return [
        tap(one.question + (" ✓" if one.chosen else " ›"), "riddle", scene.match.code, one.key)
        for one in posed
        if one.key != shown
    ]


def final_scores(scene: Scene, riddles: Riddles) -> Markup:
    """For the result. The game's judge scores its own players' guesses at the culprit."""
    table, parts = Table(scene.match), []
    for key, words in riddles.items():
        entries = [
            _("{name} · {right} of {made} right", name=_name(who), **score._asdict())
            for who, score in watching.scores(table, key)
            if key != CULPRIT or not isinstance(who, Seat)
        ]
        parts.append(lines(bold(_(words.scores)), *entries) if entries else None)
    return blocks(*parts)


def _name(who: watching.Guesser) -> str:
    if isinstance(who, Seat):
        return who.label
    return f"👁 {who.player.name}" + (" 🪦" if who.saw_graveyard else "")
