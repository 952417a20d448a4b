"""A match's state. It is stored at every tap, so its parts encode as bare arrays."""

from enum import StrEnum

import msgspec

from gamecore.rules.deathnote.cast import Character
from gamecore.rules.deathnote.options import Options


class Stage(StrEnum):
    CAST = "cast"
    DEAL = "deal"
    WRITE = "write"
    OVER = "over"


class Ending(StrEnum):
    KIRA_ARRESTED = "kira_arrested"
    KIRA_KILLED = "kira_killed"
    KIRA_WINS = "kira_wins"
    TURN_LIMIT = "turn_limit"


class Action(StrEnum):
    KILL = "kill"
    ARREST = "arrest"
    TRACE = "trace"
    BLOCK = "block"
    BORROW = "borrow"
    SUSPECT = "suspect"
    BLANK = "blank"


class Paper(StrEnum):
    """The kind of note that a player was dealt."""

    ORDINARY = "ordinary"
    DEATH_NOTE = "death_note"
    BORROWED = "borrowed"


class Source(StrEnum):
    TRACE = "trace"
    BLOCK = "block"
    LEGACY = "legacy"


class Fate(StrEnum):
    """What became of a note at its collection."""

    WORKED = "worked"
    NO_EFFECT = "no_effect"
    """A blank, or a suspicion."""
    MISSED = "missed"
    """A trace, block or borrow that guessed wrong."""
    NOT_KIRA = "not_kira"
    """An arrest that was made, but of somebody else."""
    BLOCKED = "blocked"
    TARGET_ARRESTED = "target_arrested"
    """A kill or a block of somebody arrested at the same collection."""
    WRITER_ARRESTED = "writer_arrested"
    WRITER_KILLED = "writer_killed"
    """A trace or borrow that guessed right, by somebody who did not live to use it."""
    TOO_LATE = "too_late"
    """Kira's arrest ended the match first."""


class Note(msgspec.Struct, frozen=True, array_like=True):
    action: Action
    target: int | None = None


class Evidence(msgspec.Struct, frozen=True, array_like=True):
    investigator: int
    against: int
    source: Source


class Exposure(msgspec.Struct, frozen=True, array_like=True):
    seat: int
    character: Character


class News(msgspec.Struct, frozen=True, array_like=True):
    """What the group is told of a collection, each list in seat order."""

    turn: int
    arrested: tuple[int, ...] = ()
    exposed: tuple[Exposure, ...] = ()
    killed: tuple[int, ...] = ()
    confined: int | None = None
    """Who cannot kill in the next turn."""


class Collection(msgspec.Struct, frozen=True, array_like=True):
    news: News
    fates: dict[int, Fate]
    """By writer, leaving out the notes that have no effect."""
    evidence: tuple[Evidence, ...] = ()
    yellow_cards: tuple[int, ...] = ()
    borrower: int | None = None


class Turn(msgspec.Struct, frozen=True, array_like=True):
    first_holder: int
    second_holder: int
    notes: dict[int, Note] = {}
    collection: Collection | None = None
    accusations: dict[int, int] = {}
    """Accuser to accused, oldest first."""


class State(msgspec.Struct, frozen=True, omit_defaults=True):
    seats: int
    options: Options
    in_play: tuple[int, ...]
    characters: tuple[Character, ...] = ()
    turns: tuple[Turn, ...] = ()
    ending: Ending | None = None
    seen: tuple[int, ...] = ()
    """The Xs whom Kira knows, under a house rule."""

    @property
    def stage(self) -> Stage:
        if self.ending:
            return Stage.OVER
        if not self.characters:
            return Stage.CAST
        return Stage.WRITE if self.turns and not self.turns[-1].collection else Stage.DEAL

    @property
    def kira(self) -> int:
        return self.characters.index(Character.KIRA)

    @property
    def collections(self) -> list[Collection]:
        return [turn.collection for turn in self.turns if turn.collection]

    def confined_in(self, turn: int) -> int | None:
        before = self.turns[turn - 2].collection if turn > 1 else None
        return before.news.confined if before else None
