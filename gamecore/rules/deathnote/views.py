"""Who knows what. A view holds the whole match so far, so any past turn can be shown from it."""

from collections.abc import Sequence
from enum import StrEnum

import msgspec

from gamecore.rules.base import Move, Onlooker, Viewer
from gamecore.rules.deathnote.cast import Character, cast_for, unordered
from gamecore.rules.deathnote.collect import winners
from gamecore.rules.deathnote.confinement import Tally, most_accused, tally_of
from gamecore.rules.deathnote.hand import hand_of, is_asleep, paper_of
from gamecore.rules.deathnote.options import Options
from gamecore.rules.deathnote.state import (
    Action,
    Ending,
    Evidence,
    Fate,
    News,
    Note,
    Paper,
    Source,
    Stage,
    State,
)


class How(StrEnum):
    KILLED = "killed"
    ARRESTED = "arrested"


class Exit(msgspec.Struct, frozen=True):
    how: How
    turn: int


class Page(msgspec.Struct, frozen=True):
    """One turn of one seat: the note dealt, what was written, and what its collection told."""

    turn: int
    paper: Paper
    asleep: bool = False
    """A Death Note that a house rule keeps from killing this turn."""
    note: Note | None = None
    """None if nothing was handed in."""
    evidence: tuple[Evidence, ...] = ()
    yellow_card: bool = False
    fate: Fate | None = None
    """Only for the all-seeing, once collected."""


class Dossier(msgspec.Struct, frozen=True):
    """One seat's secrets."""

    seat: int
    character: Character
    pages: tuple[Page, ...] = ()
    """`pages[turn - 1]`, for each turn that the seat began in play, the open one included."""
    kira: int | None = None
    """Kira's seat, as told to Misa, to Near by the legacy, or to Mikami by a borrow."""
    actions: dict[Action, tuple[int, ...]] = {}
    """What may be written now, with the targets. Empty when the seat has no open note."""
    seen: tuple[int, ...] = ()
    """For Kira: the seats that a house rule shows him to be X."""

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return tuple(found for page in self.pages for found in page.evidence)

    @property
    def named_actions(self) -> list[Action]:
        """The open actions that take a name, the usual one first. An arrest is never that."""
        named = [action for action in self.actions if action is not Action.BLANK]
        return sorted(named, key=lambda action: action is Action.ARREST)

    def action_for_name(self, *, second: bool) -> Action:
        """With no second action it gives the first, because a refusal would reveal a secret."""
        actions = self.named_actions or [Action.SUSPECT]
        return actions[-1] if second else actions[0]

    def page(self, turn: int) -> Page | None:
        return self.pages[turn - 1] if 1 <= turn <= len(self.pages) else None


class View(msgspec.Struct, frozen=True):
    seats: int
    options: Options
    cast: tuple[Character, ...]
    """In the manual's order, not by seat."""
    stage: Stage
    turn: int
    """The latest turn dealt; 0 before the first."""
    in_play: tuple[int, ...]
    news: tuple[News, ...]
    """`news[turn - 1]`, for each collection."""
    notes_in: int
    ending: Ending | None
    me: Dossier | None = None
    """Only for a seat, once the characters are dealt."""
    dossiers: tuple[Dossier, ...] = ()
    """By seat. Only for the all-seeing."""
    winners: tuple[int, ...] = ()
    """Only for the all-seeing."""
    accusations: tuple[dict[int, int], ...] = ()
    """`accusations[turn - 1]`, the open turn included: accuser to accused, oldest first."""

    @property
    def out(self) -> dict[int, Exit]:
        return {
            seat: Exit(how, news.turn)
            for news in self.news
            for how, seats in ((How.ARRESTED, news.arrested), (How.KILLED, news.killed))
            for seat in seats
        }

    @property
    def exposed(self) -> dict[int, Character]:
        return {found.seat: found.character for news in self.news for found in news.exposed}

    def in_play_at(self, turn: int) -> tuple[int, ...]:
        """The seats that began that turn in play."""
        earlier = self.news[: max(turn - 1, 0)]
        gone = {seat for news in earlier for seat in news.arrested + news.killed}
        return tuple(seat for seat in range(self.seats) if seat not in gone)

    def confined_in(self, turn: int) -> int | None:
        return self.news[turn - 2].confined if 2 <= turn <= len(self.news) + 1 else None

    @property
    def confined(self) -> int | None:
        """Who cannot kill in the latest turn dealt."""
        return self.confined_in(self.turn)

    def tally_at(self, turn: int) -> Tally:
        return tally_of(self.accusations[turn - 1]) if 1 <= turn <= self.turn else {}

    @property
    def tally(self) -> Tally:
        """Of the latest turn dealt. Accusing `confined` is allowed, but counts for nothing."""
        return self.tally_at(self.turn)

    @property
    def accusers_needed(self) -> int:
        return self.options.accusers_needed(len(self.in_play_at(self.turn)))

    @property
    def facing_confinement(self) -> int | None:
        """Whom the open turn's accusations would confine, if nobody went out."""
        if self.stage is not Stage.WRITE:
            return None
        eligible = set(self.in_play) - {self.confined}
        return most_accused(self.accusations[-1], eligible, self.accusers_needed)


def view_of(state: State, viewer: Viewer) -> View:
    all_seeing = viewer is Onlooker.ALL_SEEING
    dealt = range(len(state.characters))
    return View(
        seats=state.seats,
        options=state.options,
        cast=unordered(state.characters or cast_for(state.seats, state.options.cast)),
        stage=state.stage,
        turn=len(state.turns),
        in_play=state.in_play,
        news=tuple(collection.news for collection in state.collections),
        notes_in=len(state.turns[-1].notes) if state.stage is Stage.WRITE else 0,
        ending=state.ending,
        me=_dossier(state, viewer) if type(viewer) is int and viewer in dealt else None,
        dossiers=tuple(_dossier(state, seat, fates=True) for seat in dealt) if all_seeing else (),
        winners=winners(state) if all_seeing else (),
        accusations=tuple(turn.accusations for turn in state.turns),
    )


def _dossier(state: State, seat: int, *, fates: bool = False) -> Dossier:
    character = state.characters[seat]
    pages = []
    for number, turn in enumerate(state.turns, 1):
        paper, done = paper_of(state, number, seat), turn.collection
        confined = seat == state.confined_in(number)
        asleep = is_asleep(state.options, number, character, paper, confined=confined)
        if not done:
            pages.append(Page(number, paper, asleep, turn.notes.get(seat)))
            break
        evidence = tuple(found for found in done.evidence if found.investigator == seat)
        fate = done.fates.get(seat, Fate.NO_EFFECT) if fates else None
        warned = seat in done.yellow_cards
        pages.append(Page(number, paper, asleep, turn.notes.get(seat), evidence, warned, fate))
        if seat in done.news.killed or seat in done.news.arrested:
            break
    kira = state.kira if was_told_of_kira(character, pages) else None
    seen = state.seen if character is Character.KIRA else ()
    return Dossier(seat, character, tuple(pages), kira, open_actions(state, seat), seen)


def was_told_of_kira(character: Character, pages: Sequence[Page]) -> bool:
    return any(
        character is Character.MISA
        or page.paper is Paper.BORROWED
        or any(found.source is Source.LEGACY for found in page.evidence)
        for page in pages
    )


def open_actions(state: State, seat: int) -> dict[Action, tuple[int, ...]]:
    writing = state.stage is Stage.WRITE and seat in state.in_play
    return hand_of(state, seat).actions() if writing else {}


def move_for(seat: int, action: Action, target: int | None = None) -> Move:
    move: Move = {"do": action.value, "seat": seat}
    return move if target is None else {**move, "target": target}
